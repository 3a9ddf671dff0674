/** A finished job, taken apart into its events again. */
@NullMarked
package dev.kindling.profile.replay;

import org.jspecify.annotations.NullMarked;

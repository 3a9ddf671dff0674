/** What an engine reports while it works. All times are microseconds since the epoch. */
@NullMarked
package dev.kindling.profile.event;

import org.jspecify.annotations.NullMarked;

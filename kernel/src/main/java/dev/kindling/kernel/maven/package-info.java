/** Fetches Spark and libraries through the user's Maven settings. */
@NullMarked
package dev.kindling.kernel.maven;

import org.jspecify.annotations.NullMarked;

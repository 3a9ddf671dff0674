/** Turns Spark's listener events, live or from a log, into Kindling's events. */
@NullMarked
package dev.kindling.profile.spark;

import org.jspecify.annotations.NullMarked;

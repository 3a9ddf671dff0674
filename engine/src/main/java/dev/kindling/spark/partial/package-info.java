/** What an action can say before all of its tasks have ended. */
@NullMarked
package dev.kindling.spark.partial;

import org.jspecify.annotations.NullMarked;

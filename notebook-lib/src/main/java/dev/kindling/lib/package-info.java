/** Helpers that cells call. They use Spark's API only, so they work on every engine. */
@NullMarked
package dev.kindling.lib;

import org.jspecify.annotations.NullMarked;

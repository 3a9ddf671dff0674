/** Plugs the embedded engine into a kernel. */
@NullMarked
package dev.kindling.spark.embedded;

import org.jspecify.annotations.NullMarked;

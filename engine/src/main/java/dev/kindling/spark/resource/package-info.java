/** Devices such as GPUs, of which the embedded engine has none. */
@NullMarked
package dev.kindling.spark.resource;

import org.jspecify.annotations.NullMarked;

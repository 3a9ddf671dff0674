/** Stand-ins for the classes of {@code org.apache.spark}, which run on the embedded engine. */
@NullMarked
package dev.kindling.spark;

import org.jspecify.annotations.NullMarked;

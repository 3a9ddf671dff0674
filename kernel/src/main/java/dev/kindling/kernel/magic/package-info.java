/** The syntax of the lines that start with {@code %}, which clients and kernels both read. */
@NullMarked
package dev.kindling.kernel.magic;

import org.jspecify.annotations.NullMarked;

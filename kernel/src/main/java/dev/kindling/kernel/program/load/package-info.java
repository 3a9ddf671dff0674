/** Compiles, loads and runs a program inside the kernel's process, on either engine. */
@NullMarked
package dev.kindling.kernel.program.load;

import org.jspecify.annotations.NullMarked;

/** The client's side of a kernel, shared by the window and the command line. */
@NullMarked
package dev.kindling.kernel.client;

import org.jspecify.annotations.NullMarked;

/** The kernel process: takes requests on standard input, and answers on standard output. */
@NullMarked
package dev.kindling.kernel.server;

import org.jspecify.annotations.NullMarked;

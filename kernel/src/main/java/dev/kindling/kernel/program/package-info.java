/** An ordinary Spark application, as a client names it to a kernel. */
@NullMarked
package dev.kindling.kernel.program;

import org.jspecify.annotations.NullMarked;

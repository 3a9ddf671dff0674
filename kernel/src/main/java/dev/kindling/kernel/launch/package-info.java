/** Works out the command that starts a kernel, and finds the Spark that it may need. */
@NullMarked
package dev.kindling.kernel.launch;

import org.jspecify.annotations.NullMarked;

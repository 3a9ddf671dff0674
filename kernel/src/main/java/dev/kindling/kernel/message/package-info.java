/** What a kernel and its client say to each other, in the shapes of Jupyter's messages. */
@NullMarked
package dev.kindling.kernel.message;

import org.jspecify.annotations.NullMarked;

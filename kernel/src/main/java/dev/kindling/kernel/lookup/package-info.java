/** Finds what a name at the cursor could be or is: completion and documentation. */
@NullMarked
package dev.kindling.kernel.lookup;

import org.jspecify.annotations.NullMarked;

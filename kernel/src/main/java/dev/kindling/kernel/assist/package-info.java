/** What a kernel tells an editor about code and variables. Positions count a cell's chars. */
@NullMarked
package dev.kindling.kernel.assist;

import org.jspecify.annotations.NullMarked;

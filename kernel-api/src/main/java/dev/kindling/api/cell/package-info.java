/** What code in a cell asks of the kernel while it runs. */
@NullMarked
package dev.kindling.api.cell;

import org.jspecify.annotations.NullMarked;

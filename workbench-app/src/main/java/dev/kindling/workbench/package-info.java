/** The {@code kindling} command. */
@NullMarked
package dev.kindling.workbench;

import org.jspecify.annotations.NullMarked;

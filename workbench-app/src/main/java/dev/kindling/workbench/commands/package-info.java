/** Commands. The menus are the one list of them; the palette and the keys are read from it. */
@NullMarked
package dev.kindling.workbench.commands;

import org.jspecify.annotations.NullMarked;

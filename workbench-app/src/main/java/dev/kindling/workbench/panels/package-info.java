/** The lists beside a notebook. */
@NullMarked
package dev.kindling.workbench.panels;

import org.jspecify.annotations.NullMarked;

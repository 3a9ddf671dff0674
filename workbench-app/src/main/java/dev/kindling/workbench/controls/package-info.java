/** Small controls that several views share. */
@NullMarked
package dev.kindling.workbench.controls;

import org.jspecify.annotations.NullMarked;

/** Writes a bound notebook as the source of one Java class. */
@NullMarked
package dev.kindling.kernel.export.write;

import org.jspecify.annotations.NullMarked;

/** The data of every picture, as it is stored in a notebook. Nothing here draws. */
@NullMarked
package dev.kindling.visualizers.picture;

import org.jspecify.annotations.NullMarked;

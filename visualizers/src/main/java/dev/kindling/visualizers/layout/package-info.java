/** Places the boxes and arrows of a directed graph. */
@NullMarked
package dev.kindling.visualizers.layout;

import org.jspecify.annotations.NullMarked;

/** What the pictures say, in figures and words. Nothing here draws. */
@NullMarked
package dev.kindling.visualizers.facts;

import org.jspecify.annotations.NullMarked;

/**
 * The way in: {@code Drawings} lays a picture out, and {@code Export} writes it to a file's bytes.
 */
@NullMarked
package dev.kindling.visualizers;

import org.jspecify.annotations.NullMarked;

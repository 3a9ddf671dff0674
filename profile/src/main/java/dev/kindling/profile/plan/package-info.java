/** The plans of a query, from any engine, as trees of text with the figures that were measured. */
@NullMarked
package dev.kindling.profile.plan;

import org.jspecify.annotations.NullMarked;

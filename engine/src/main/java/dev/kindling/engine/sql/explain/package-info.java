/** Physical plans as text in Spark's layouts, and as data for pictures. */
@NullMarked
package dev.kindling.engine.sql.explain;

import org.jspecify.annotations.NullMarked;

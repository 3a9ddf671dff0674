/** The types of SQL values. */
@NullMarked
package dev.kindling.engine.sql.type;

import org.jspecify.annotations.NullMarked;

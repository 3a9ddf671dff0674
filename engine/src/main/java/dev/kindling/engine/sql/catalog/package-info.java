/** The tables, views and functions that a session knows by name. */
@NullMarked
package dev.kindling.engine.sql.catalog;

import org.jspecify.annotations.NullMarked;

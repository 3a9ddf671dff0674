/** What a user wrote, in SQL or through the API, before its names are looked up. */
@NullMarked
package dev.kindling.engine.sql.syntax;

import org.jspecify.annotations.NullMarked;

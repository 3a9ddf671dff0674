/** A session's state, and the way from a statement to its rows. */
@NullMarked
package dev.kindling.engine.sql.session;

import org.jspecify.annotations.NullMarked;

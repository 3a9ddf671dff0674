/** What operators do to the batches of one partition. Nothing here knows of plans or stages. */
@NullMarked
package dev.kindling.engine.sql.operator;

import org.jspecify.annotations.NullMarked;

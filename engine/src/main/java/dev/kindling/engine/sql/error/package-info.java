/** Why a query fails, in Spark's error conditions. */
@NullMarked
package dev.kindling.engine.sql.error;

import org.jspecify.annotations.NullMarked;

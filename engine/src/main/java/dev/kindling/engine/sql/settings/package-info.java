/** The {@code spark.sql} settings, with Spark's defaults. */
@NullMarked
package dev.kindling.engine.sql.settings;

import org.jspecify.annotations.NullMarked;

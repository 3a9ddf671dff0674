/**
 * Physical plans: Spark's operators, what they need of their inputs, and how each becomes an RDD.
 */
@NullMarked
package dev.kindling.engine.sql.physical;

import org.jspecify.annotations.NullMarked;

/**
 * Spark's Java API for RDDs. A narrow transformation stays within its stage, a wide one starts a
 * new stage with a shuffle, and only an action runs a job.
 */
@NullMarked
package dev.kindling.spark.api.java;

import org.jspecify.annotations.NullMarked;

/** Times Kindling beside Apache Spark, in one run. */
@NullMarked
package dev.kindling.benchmarks;

import org.jspecify.annotations.NullMarked;

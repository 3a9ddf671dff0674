/** The kernel's contract with an engine, kept by Apache Spark. */
@NullMarked
package dev.kindling.bridge;

import org.jspecify.annotations.NullMarked;

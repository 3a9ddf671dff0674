/** The hashes and random numbers that decide where Spark places a record. */
@NullMarked
package dev.kindling.engine.hash;

import org.jspecify.annotations.NullMarked;

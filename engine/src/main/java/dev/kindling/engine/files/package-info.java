/** Reads and writes local text files by the rules of Hadoop, which Spark uses for them. */
@NullMarked
package dev.kindling.engine.files;

import org.jspecify.annotations.NullMarked;

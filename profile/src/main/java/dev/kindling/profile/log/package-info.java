/** Reads Spark's event logs from files, folders and archives, also while they are written. */
@NullMarked
package dev.kindling.profile.log;

import org.jspecify.annotations.NullMarked;

/** The engine's temporary files, which outlive neither their use nor their kernel. */
@NullMarked
package dev.kindling.engine.disk;

import org.jspecify.annotations.NullMarked;

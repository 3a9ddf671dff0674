/** Runs cells on JShell. */
@NullMarked
package dev.kindling.kernel.shell;

import org.jspecify.annotations.NullMarked;

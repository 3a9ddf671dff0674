/**
 * Finds a cell's mistakes without running it, and explains the common ones. One lesson to a file.
 */
@NullMarked
package dev.kindling.kernel.lesson;

import org.jspecify.annotations.NullMarked;

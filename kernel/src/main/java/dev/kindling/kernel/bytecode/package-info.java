/**
 * Rewrites the classes that JShell compiles, so that cell code can travel to tasks and be stopped.
 */
@NullMarked
package dev.kindling.kernel.bytecode;

import org.jspecify.annotations.NullMarked;

/** Cuts a job into stages at its shuffles, runs their tasks, and reports what happens. */
@NullMarked
package dev.kindling.engine.scheduler;

import org.jspecify.annotations.NullMarked;

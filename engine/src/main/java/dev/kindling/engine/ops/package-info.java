/** Transformations and actions, built into the same stages and jobs as on Spark. */
@NullMarked
package dev.kindling.engine.ops;

import org.jspecify.annotations.NullMarked;

/** The workbench's state and decisions, used on the UI thread and tested without a window. */
@NullMarked
package dev.kindling.workbench.model;

import org.jspecify.annotations.NullMarked;

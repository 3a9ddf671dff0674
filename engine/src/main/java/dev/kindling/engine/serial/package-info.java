/**
 * How values cross between the driver and tasks: shared if they cannot change, and copied if they
 * can.
 */
@NullMarked
package dev.kindling.engine.serial;

import org.jspecify.annotations.NullMarked;

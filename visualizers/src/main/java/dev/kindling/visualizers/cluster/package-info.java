/** The cluster view: the driver, and each executor's cores, memory and cached blocks. */
@NullMarked
package dev.kindling.visualizers.cluster;

import org.jspecify.annotations.NullMarked;

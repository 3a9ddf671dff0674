/** Actions that run while their caller goes on. */
@NullMarked
package dev.kindling.engine.async;

import org.jspecify.annotations.NullMarked;

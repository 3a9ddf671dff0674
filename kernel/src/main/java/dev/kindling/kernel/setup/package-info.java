/** What a notebook asks of its kernel beyond code: an engine, properties and libraries. */
@NullMarked
package dev.kindling.kernel.setup;

import org.jspecify.annotations.NullMarked;

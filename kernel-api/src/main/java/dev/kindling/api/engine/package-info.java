/** What a kernel asks of an engine, and what it gives in return. */
@NullMarked
package dev.kindling.api.engine;

import org.jspecify.annotations.NullMarked;

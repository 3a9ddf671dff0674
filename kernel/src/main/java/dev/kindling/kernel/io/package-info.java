/** JSON and files, as messages, notebooks and profiles all use them. */
@NullMarked
package dev.kindling.kernel.io;

import org.jspecify.annotations.NullMarked;

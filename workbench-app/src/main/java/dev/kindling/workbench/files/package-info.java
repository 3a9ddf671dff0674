/** What Kindling keeps in the user's own folders. */
@NullMarked
package dev.kindling.workbench.files;

import org.jspecify.annotations.NullMarked;

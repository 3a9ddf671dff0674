/** What is written about a run for other programs to read. */
@NullMarked
package dev.kindling.profile.report;

import org.jspecify.annotations.NullMarked;

/** Immutable snapshots of a run, and the fold that makes them from events. */
@NullMarked
package dev.kindling.profile.model;

import org.jspecify.annotations.NullMarked;

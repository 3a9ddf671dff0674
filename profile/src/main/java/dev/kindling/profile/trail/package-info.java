/** The way of one record through an RDD's lineage. */
@NullMarked
package dev.kindling.profile.trail;

import org.jspecify.annotations.NullMarked;

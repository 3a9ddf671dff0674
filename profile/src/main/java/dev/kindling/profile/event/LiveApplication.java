package dev.kindling.profile.event;

import org.jspecify.annotations.Nullable;

/**
 * A running application on Apache Spark.
 *
 * @param webUi the address of Spark's own pages, unless they are turned off
 */
public record LiveApplication(String sparkVersion, String master, @Nullable String webUi) {}

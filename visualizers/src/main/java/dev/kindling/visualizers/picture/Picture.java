package dev.kindling.visualizers.picture;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** The data behind one picture. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
public sealed interface Picture
    permits ChartPicture,
        ComparisonPicture,
        HotSpotsPicture,
        JobsPicture,
        LineagePicture,
        NotePicture,
        PartitionsPicture,
        PlanPicture,
        ProjectionPicture,
        RepartitionPicture,
        SizingPicture,
        TablePicture,
        TrailPicture,
        WhatIfPicture {
  /** The version of these records' stored form. A change to it needs a migration. */
  int FORMAT_VERSION = 5;

  /** What the picture shows as plain text, for terminals and other notebook viewers. */
  String text();

  /** Whether it answers a question that was put to the profiler, and holds no table of records. */
  default boolean reportsOnJobs() {
    return this instanceof ComparisonPicture
        || this instanceof HotSpotsPicture
        || this instanceof WhatIfPicture
        || this instanceof ProjectionPicture
        || this instanceof SizingPicture;
  }
}

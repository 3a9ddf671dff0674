package dev.kindling.workbench.model;

import java.time.Duration;
import java.time.Instant;

/** When a run started, and how long after that some news of it came. */
record RunTime(Instant started, Duration elapsed) {}

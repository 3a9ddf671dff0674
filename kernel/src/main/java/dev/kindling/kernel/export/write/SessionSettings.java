package dev.kindling.kernel.export.write;

import dev.kindling.kernel.export.bind.Step;
import java.util.Map;

/**
 * The Spark properties that a job's own code sets.
 *
 * @param atStart those for the session's builder
 * @param later those that a cell sets once the session has been used
 */
public record SessionSettings(
    String appName, Map<String, String> atStart, Map<Step.Magics, Map<String, String>> later) {}

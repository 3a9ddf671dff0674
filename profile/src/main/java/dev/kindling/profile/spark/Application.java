package dev.kindling.profile.spark;

import java.util.Map;

/**
 * The Spark application that events came from. What they did not say is empty or 0.
 *
 * @param start in microseconds since the epoch, as is every time
 * @param end 0 unless it has ended
 * @param attempts how many times it was started
 * @param properties its Spark properties, with secrets masked
 */
public record Application(
    String name,
    String id,
    String sparkVersion,
    long start,
    long end,
    int attempts,
    Map<String, String> properties) {}

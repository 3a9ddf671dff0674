package dev.kindling.api.engine;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * What is known of an RDD without running a job or fixing its partitions.
 *
 * @param partitioner the simple name of its class
 * @param storageLevel as Spark describes it, if the RDD is cached
 */
public record RddFacts(
    OptionalInt partitions, Optional<String> partitioner, Optional<String> storageLevel) {}

package dev.kindling.profile.event;

import java.util.List;

/**
 * Operators that run pipelined, with no shuffle between them.
 *
 * @param operators parents before children, so the last one gives the stage's output
 */
public record StagePlan(
    int id, int partitions, List<Operator> operators, List<ShuffleInput> inputs) {}

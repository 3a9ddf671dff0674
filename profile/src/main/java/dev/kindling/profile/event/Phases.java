package dev.kindling.profile.event;

/**
 * Parts of a task's time on its core, in microseconds. The rest of that time is computing.
 *
 * @param waiting unpacking the task, waiting for memory or for another task's block, or being held
 *     by a slowed executor; on Spark, scheduler delay and the handling of the task and its result
 */
public record Phases(long waiting, long shuffleRead, long shuffleWrite) {}

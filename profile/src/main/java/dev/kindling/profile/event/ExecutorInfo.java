package dev.kindling.profile.event;

/** An executor's resources. */
public record ExecutorInfo(String id, int cores, long memoryBytes) {}

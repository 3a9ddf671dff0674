package dev.kindling.profile.event;

/** An executor's cores, and the memory that its cache, shuffle output and tasks share. */
public record ExecutorInfo(String id, int cores, long memoryBytes) {}

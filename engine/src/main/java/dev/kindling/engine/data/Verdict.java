package dev.kindling.engine.data;

/**
 * Marks a task's failure that no retry would change, and that reaches the job's caller as it is.
 */
public interface Verdict {}

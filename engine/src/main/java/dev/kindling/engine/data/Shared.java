package dev.kindling.engine.data;

/** An object of the engine's own that never changes, so that tasks share it and need no copy. */
public interface Shared {}

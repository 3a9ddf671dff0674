package dev.kindling.engine.storage;

/** The part of a shuffle that some map tasks wrote for some reducers. Each end is left out. */
public record ShuffleRange(int firstReducer, int endReducer, int firstMapper, int endMapper) {}

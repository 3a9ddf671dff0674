package dev.kindling.engine.storage;

/** Names one cached partition. */
public record BlockId(int rddId, int partition) {}

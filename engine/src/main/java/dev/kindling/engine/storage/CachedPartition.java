package dev.kindling.engine.storage;

import dev.kindling.engine.serial.Block;
import java.util.List;

/** A partition's records, and the memory that they are charged. */
public record CachedPartition<T>(List<Block<T>> blocks, long bytes) {}

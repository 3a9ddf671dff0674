package dev.kindling.kernel.draft;

import dev.kindling.kernel.source.Declaration;
import java.util.List;

/**
 * What a cell would find if it ran.
 *
 * @param unrunCells the code that would run first, in order
 */
public record Context(List<Declaration> inForce, List<String> unrunCells) {}

package dev.kindling.kernel.client;

import java.util.List;

/**
 * Texts that could replace a cell's code from {@code start} to {@code end}, best first. A method's
 * ends in "(" or "()".
 */
public record Completions(List<String> matches, int start, int end) {}

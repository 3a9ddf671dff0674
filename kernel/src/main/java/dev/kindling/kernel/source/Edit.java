package dev.kindling.kernel.source;

/** Text to put in place of the code between two positions. It holds no line end. */
public record Edit(int start, int end, String replacement) {}

package dev.kindling.kernel.assist;

import java.util.List;

/** A mistake in a cell's text from {@code start} up to {@code end}, with alternative repairs. */
public record Problem(int start, int end, String message, List<Fix> fixes) {}

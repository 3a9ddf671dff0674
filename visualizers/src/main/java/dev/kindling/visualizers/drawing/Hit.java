package dev.kindling.visualizers.drawing;

/**
 * What lies under the pointer.
 *
 * @param text plain text for a tooltip, of one or more lines
 */
public record Hit(String text, Target target) {}

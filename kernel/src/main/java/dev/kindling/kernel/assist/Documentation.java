package dev.kindling.kernel.assist;

/**
 * What is known of one method, variable or type, as plain text.
 *
 * @param text its Javadoc, or nothing
 */
public record Documentation(String signature, String text) {}

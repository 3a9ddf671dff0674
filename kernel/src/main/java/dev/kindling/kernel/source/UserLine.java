package dev.kindling.kernel.source;

import dev.kindling.profile.event.CallSite;
import java.util.Optional;

/**
 * A line of the user's own code.
 *
 * @param text empty for a program that came as a jar
 */
public record UserLine(CallSite site, Optional<String> text) {}

package dev.kindling.profile.report;

import dev.kindling.profile.event.CallSite;

/**
 * The code at a call site.
 *
 * @param path of its file, from the source folder
 */
public record SourceLine(CallSite site, String path, String text) {}

package dev.kindling.visualizers.facts;

/** Something measured that deserves attention. */
public record Note(String title, String sentence) {}

package dev.kindling.engine.files;

/**
 * A range of a file's bytes. Its lines are those that start after its start, up to and at its end.
 */
record Split(InputFile file, long start, long end) {}

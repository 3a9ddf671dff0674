package dev.kindling.benchmarks;

/** One measurement of one piece of work, with the result that it gave. */
record Timing(String name, double millis, String result) {}

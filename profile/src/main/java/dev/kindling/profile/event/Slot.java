package dev.kindling.profile.event;

/** One core of one executor, counted from 0. */
public record Slot(String executor, int core) {}

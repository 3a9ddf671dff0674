package dev.kindling.engine.sql.vector;

import java.io.Serializable;

/** An interval whose months and days have no fixed length. */
public record CalendarInterval(int months, int days, long microseconds) implements Serializable {}

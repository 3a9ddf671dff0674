package dev.kindling.kernel.draft;

import dev.kindling.kernel.source.Place;

/**
 * A snippet that goes into a draft.
 *
 * @param start its position in the drafted cell's Java, or {@link #ELSEWHERE}
 */
record Part(String source, Shape shape, Place origin, int start) {
  static final int ELSEWHERE = -1;

  boolean is(Shape.Kind kind) {
    return shape.kind() == kind;
  }

  boolean isMember() {
    return is(Shape.Kind.METHOD) || is(Shape.Kind.TYPE);
  }

  boolean isDrafted() {
    return start != ELSEWHERE;
  }

  /** What the compiler is given of it. */
  String code() {
    return isDrafted() ? source.substring(shape.offset()) : shape.outline();
  }

  Part elsewhere() {
    return new Part(source, shape, origin, ELSEWHERE);
  }
}

package dev.kindling.engine.data;

/** Lets a checked exception pass through code that does not declare it, as Scala does. */
public final class Unchecked {
  private Unchecked() {}

  /** Throws the exception as it is. The result only lets a call end a method. */
  public static RuntimeException rethrow(Throwable thrown) {
    return Unchecked.<RuntimeException>throwAs(thrown);
  }

  @SuppressWarnings("unchecked")
  private static <E extends Throwable> RuntimeException throwAs(Throwable thrown) throws E {
    throw (E) thrown;
  }
}

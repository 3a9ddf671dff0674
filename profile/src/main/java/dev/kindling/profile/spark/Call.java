package dev.kindling.profile.spark;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A call as Spark names it: "map at Job.java:12", or a frame of a stack. */
record Call(String method, String file, int line) {
  private static final Pattern SHORT_FORM =
      Pattern.compile("(\\S{1,200}) at (.{1,1000}):(\\d{1,9})");
  private static final Pattern FRAME =
      Pattern.compile("([^\\s(]{1,1000})\\(([^():]{1,1000}):(\\d{1,9})\\)");
  private static final Pattern LIBRARY =
      Pattern.compile("(?:[^/]*/)*+(?:org\\.apache\\.spark|scala|java|jdk|sun|py4j)\\.");
  private static final int DEEPEST_STACK = 200;

  /** Reads "map at Job.java:12". Any other text, which users can set, is a method with no place. */
  static Call of(String shortForm) {
    Matcher call = SHORT_FORM.matcher(shortForm);
    return call.matches() ? of(call) : new Call(shortForm, "", 0);
  }

  /** The frames of a stack, the innermost first, each with its method's full name. */
  static List<Call> framesOf(String stack) {
    return stack
        .lines()
        .limit(DEEPEST_STACK)
        .map(FRAME::matcher)
        .filter(Matcher::matches)
        .map(Call::of)
        .toList();
  }

  /** Whether this frame is in Spark or in what it runs on. */
  boolean isInLibrary() {
    return LIBRARY.matcher(method).lookingAt();
  }

  /** A frame's method without its class. */
  String simpleMethod() {
    return method.substring(method.lastIndexOf('.') + 1);
  }

  /**
   * Whether it names the thread pool in which a query runs its jobs, and so no code of a user's.
   */
  boolean isInThreadPool() {
    return method.startsWith("$anonfun$") || file.equals("ThreadPoolExecutor.java");
  }

  private static Call of(Matcher match) {
    return new Call(match.group(1), match.group(2), Integer.parseInt(match.group(3)));
  }
}

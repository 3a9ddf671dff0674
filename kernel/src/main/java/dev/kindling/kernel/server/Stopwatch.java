package dev.kindling.kernel.server;

import dev.kindling.kernel.shell.Stopper;
import dev.kindling.profile.text.Formats;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** {@code %time}. It tells the code's time from the compiler's, which a job would not have. */
record Stopwatch(Stopper stopper, long startNanos, Duration inUserCodeBefore) {
  static Stopwatch start(Stopper stopper) {
    return new Stopwatch(stopper, System.nanoTime(), stopper.timeInUserCode());
  }

  String report() {
    Duration running = stopper.timeInUserCode().minus(inUserCodeBefore);
    Duration rest = Duration.ofNanos(System.nanoTime() - startNanos).minus(running);
    return "Ran for " + inWords(running) + ", and took " + inWords(rest) + " to compile.";
  }

  private static String inWords(Duration time) {
    return Formats.duration(TimeUnit.MICROSECONDS.convert(time));
  }
}

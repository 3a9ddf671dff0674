package dev.kindling.visualizers.plot;

import dev.kindling.visualizers.charting.Rows;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Round moments on an axis of time. */
final class TimeTicks {
  private record Step(ChronoUnit unit, int count, String pattern) {
    double millis() {
      return (double) unit.getDuration().toMillis() * count;
    }
  }

  private static final List<Step> STEPS =
      Stream.of(
              steps(ChronoUnit.MILLIS, "HH:mm:ss.SSS", 1, 10, 50, 200),
              steps(ChronoUnit.SECONDS, "HH:mm:ss", 1, 5, 15, 30),
              steps(ChronoUnit.MINUTES, "MMM d HH:mm", 1, 5, 15, 30),
              steps(ChronoUnit.HOURS, "MMM d HH:mm", 1, 3, 6, 12),
              steps(ChronoUnit.DAYS, "uuuu-MM-dd", 1, 2, 7, 14),
              steps(ChronoUnit.MONTHS, "MMM uuuu", 1, 2, 3, 6),
              steps(ChronoUnit.YEARS, "uuuu", 1, 2, 5, 10, 20, 50, 100, 500, 2_000, 100_000))
          .flatMap(each -> each)
          .toList();

  private TimeTicks() {}

  static List<Axis.Tick> within(Rows.Range range, int most) {
    double wanted = (range.greatest() - range.least()) / most;
    boolean midnights = isMidnight(range.least()) && isMidnight(range.greatest());
    Step step =
        STEPS.stream()
            .filter(each -> each.millis() >= wanted && (!midnights || each.unit().isDateBased()))
            .findFirst()
            .orElse(STEPS.getLast());
    var format = DateTimeFormatter.ofPattern(step.pattern(), Locale.ENGLISH);
    LocalDateTime first =
        LocalDateTime.ofInstant(Instant.ofEpochMilli((long) range.least()), ZoneOffset.UTC);
    return Stream.iterate(roundDown(first, step), time -> time.plus(step.count(), step.unit()))
        .map(
            time ->
                new Axis.Tick(
                    (double) time.toInstant(ZoneOffset.UTC).toEpochMilli(), format.format(time)))
        .dropWhile(tick -> tick.value() < range.least())
        .takeWhile(tick -> tick.value() <= range.greatest())
        .toList();
  }

  private static boolean isMidnight(double millis) {
    return millis % ChronoUnit.DAYS.getDuration().toMillis() == 0;
  }

  private static LocalDateTime roundDown(LocalDateTime time, Step step) {
    LocalDateTime day = time.truncatedTo(ChronoUnit.DAYS);
    return switch (step.unit()) {
      case YEARS -> day.withDayOfYear(1).minusYears(Math.floorMod(day.getYear(), step.count()));
      case MONTHS -> day.withDayOfYear(1);
      case MILLIS -> time.truncatedTo(ChronoUnit.SECONDS);
      case SECONDS -> time.truncatedTo(ChronoUnit.MINUTES);
      default -> day;
    };
  }

  private static Stream<Step> steps(ChronoUnit unit, String pattern, int... counts) {
    return IntStream.of(counts).mapToObj(count -> new Step(unit, count, pattern));
  }
}

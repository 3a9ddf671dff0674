package dev.kindling.kernel.variable;

import static java.util.stream.Collectors.joining;

import dev.kindling.api.cell.Halt;
import dev.kindling.api.engine.Engine;
import dev.kindling.api.engine.Frame;
import dev.kindling.api.engine.RddFacts;
import dev.kindling.kernel.assist.VariableInfo;
import dev.kindling.kernel.assist.VariableInfo.Detail;
import dev.kindling.kernel.source.JavaText;
import dev.kindling.kernel.source.Renamer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Describes variables. One whose library throws or takes too long is shown without a value. */
public record Inspector(Engine engine, Renamer renamer) {
  private static final Duration PATIENCE = Duration.ofMillis(500);
  private static final int MAX_COLUMNS = 200;
  private static final String NONE = "none";
  private static final String UNKNOWN = "not known without a job";

  /** One variable, with its type as JShell writes it. */
  public VariableInfo describe(String name, String type, @Nullable Object value) {
    String shortType = JavaText.shortType(renamer.restore(type));
    var described = new FutureTask<>(() -> read(name, shortType, value));
    Thread reader = Thread.ofPlatform().daemon().name("inspector").start(described);
    try {
      return described.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException | TimeoutException | InterruptedException _) {
      halt(reader);
      return new VariableInfo(name, shortType, "(cannot be read now)", List.of());
    }
  }

  /** A view of the JDK's may have led into a cell's own collection. A halt slows all cell code. */
  private static void halt(Thread reader) {
    Halt.request(reader);
    CompletableFuture.delayedExecutor(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
        .execute(() -> Halt.withdraw(reader));
  }

  private VariableInfo read(String name, String type, @Nullable Object value) {
    if (value == null) {
      return new VariableInfo(name, type, "null", List.of());
    }
    return engine
        .facts(value)
        .map(facts -> ofRdd(name, type, facts))
        .or(() -> engine.frame(value).map(frame -> ofFrame(name, type, frame)))
        .orElseGet(
            () -> {
              List<Detail> size =
                  Preview.sizeOf(value).stream()
                      .mapToObj(count -> new Detail("Size", Integer.toString(count)))
                      .toList();
              return new VariableInfo(name, type, Preview.of(value), size);
            });
  }

  private static VariableInfo ofRdd(String name, String type, RddFacts facts) {
    Optional<String> count = facts.partitions().stream().mapToObj(Integer::toString).findFirst();
    return new VariableInfo(
        name,
        type,
        count
            .map(
                number ->
                    "an RDD of " + number + (number.equals("1") ? " partition" : " partitions"))
            .orElse("an RDD"),
        List.of(
            new Detail("Partitions", count.orElse(UNKNOWN)),
            new Detail("Partitioner", facts.partitioner().orElse(NONE)),
            new Detail("Storage", facts.storageLevel().orElse(NONE))));
  }

  private static VariableInfo ofFrame(String name, String type, Frame frame) {
    List<String> columns =
        frame.fields().stream().map(field -> field.name() + ": " + field.type()).toList();
    String schema =
        columns.stream().limit(MAX_COLUMNS).map(Preview::shortened).collect(joining("\n"));
    Optional<PlannedLayout> layout = PlannedLayout.of(frame);
    return new VariableInfo(
        name,
        type,
        Preview.shortened(columns.toString()),
        List.of(
            new Detail(
                "Partitions",
                layout.map(known -> Integer.toString(known.partitions())).orElse(UNKNOWN)),
            new Detail("Partitioner", layout.map(PlannedLayout::partitioner).orElse(UNKNOWN)),
            new Detail("Storage", frame.storageLevel().orElse(NONE)),
            new Detail("Schema", columns.size() > MAX_COLUMNS ? schema + "\n…" : schema)));
  }
}

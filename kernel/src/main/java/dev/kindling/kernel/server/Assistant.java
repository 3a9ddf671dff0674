package dev.kindling.kernel.server;

import dev.kindling.kernel.draft.Context;
import dev.kindling.kernel.draft.Drafts;
import dev.kindling.kernel.io.WorkerThread;
import dev.kindling.kernel.lesson.Checker;
import dev.kindling.kernel.lesson.Review;
import dev.kindling.kernel.lookup.ClassNames;
import dev.kindling.kernel.lookup.Completer;
import dev.kindling.kernel.lookup.Documenter;
import dev.kindling.kernel.magic.SqlCell;
import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.shell.CellFailure;
import dev.kindling.kernel.shell.Prelude;
import dev.kindling.kernel.source.Declaration;
import dev.kindling.kernel.source.Renamer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers an editor's questions on a thread of its own. It shares nothing with the shell but a list
 * of what is in force, so it changes no state and need not wait for a running cell.
 */
final class Assistant {
  /** A run without a window never rests for so long, and so never pays for a warm-up. */
  private static final Duration REST_BEFORE_WARM_UP = Duration.ofMillis(1_500);

  private static final Duration PATIENCE_FOR_A_REVIEW = Duration.ofSeconds(5);
  private static final int WARM_UP_ROUNDS = 30;
  private static final String SAMPLE = "var words = sc.parallelize(List.of(\"a\"));\n";
  private static final List<String> SAMPLE_ENDINGS =
      List.of("words.map(word -> word.", "spark.range(1).", "");

  /** What is made for one class path. */
  private record Tools(
      List<Path> libraries,
      Drafts drafts,
      Completer completer,
      Documenter documenter,
      Checker checker) {}

  private final ScheduledExecutorService thread =
      new WorkerThread(
          Thread.ofPlatform().daemon().name("assistant").stackSize(KernelServer.CELL_STACK_BYTES));
  private final Renamer renamer;
  private final Libraries libraries;
  private volatile List<Declaration> inForce;
  private volatile Optional<String> runningCell = Optional.empty();
  private volatile Future<?> warmUp = CompletableFuture.completedFuture(null);
  private volatile boolean resting;
  private int warmUpRounds;
  private @Nullable Tools tools;

  Assistant(Renamer renamer, Libraries libraries) {
    this.renamer = renamer;
    this.libraries = libraries;
    inForce = Prelude.declarations(renamer);
  }

  List<Declaration> inForce() {
    return inForce;
  }

  void nowInForce(List<Declaration> declarations) {
    inForce = declarations;
  }

  /** A request begins. If it is a cell, the names in it count as declared. */
  void kernelWorks(Optional<String> cell) {
    resting = false;
    runningCell = cell;
    warmUp.cancel(false);
  }

  void kernelRests() {
    resting = true;
    runningCell = Optional.empty();
    warmUp = thread.schedule(this::warmUp, REST_BEFORE_WARM_UP.toMillis(), TimeUnit.MILLISECONDS);
  }

  /** If the compiler gives up on half-typed code, the reply is only that the question is over. */
  CompletableFuture<Content> answer(Content question) {
    return CompletableFuture.supplyAsync(() -> replyTo(question), thread)
        .exceptionally(_ -> Content.Status.IDLE);
  }

  /** A cell's failure with what the lessons add to it. */
  CellFailure explain(Review review, CellFailure failed) {
    return Review.mayExplain(failed.failure())
        ? await(() -> new CellFailure(review.explain(failed.failure(), tools().checker())))
            .orElse(failed)
        : failed;
  }

  List<String> warnings(Review review) {
    return review.mayMislead(renamer)
        ? await(() -> review.warnings(tools().checker())).orElse(List.of())
        : List.of();
  }

  private <T> Optional<T> await(Supplier<T> work) {
    return CompletableFuture.supplyAsync(() -> Optional.of(work.get()), thread)
        .orTimeout(PATIENCE_FOR_A_REVIEW.toSeconds(), TimeUnit.SECONDS)
        .exceptionally(_ -> Optional.empty())
        .join();
  }

  private Content replyTo(Content question) {
    Tools with = tools();
    return switch (question) {
      case Content.CompleteRequest(String code, int cursor, List<String> above) ->
          new Content.CompleteReply(with.completer().complete(code, cursor, contextOf(above)));
      case Content.InspectRequest(String code, int cursor, List<String> above) ->
          new Content.InspectReply(with.documenter().document(code, cursor, contextOf(above)));
      case Content.CheckRequest(String code, List<String> above) ->
          new Content.CheckReply(with.checker().check(code, contextOf(above)));
      case Content.IsCompleteRequest(String code) ->
          new Content.IsCompleteReply(isComplete(code, with.drafts()));
      default -> throw new IllegalArgumentException("No question: " + question);
    };
  }

  /** SQL goes on until a semicolon or an empty line. */
  private static boolean isComplete(String code, Drafts drafts) {
    if (SqlCell.of(code).isPresent()) {
      return code.stripTrailing().endsWith(";") || code.endsWith("\n");
    }
    return !drafts.isCutShort(drafts.textOf(code));
  }

  private Context contextOf(List<String> unrunCells) {
    List<String> toRun = Stream.concat(runningCell.stream(), unrunCells.stream()).toList();
    return new Context(inForce, toRun);
  }

  /** In short rounds, between which questions are answered. */
  private void warmUp() {
    if (resting && warmUpRounds < WARM_UP_ROUNDS) {
      String code = SAMPLE + SAMPLE_ENDINGS.get(warmUpRounds++ % SAMPLE_ENDINGS.size());
      warmUp =
          answer(new Content.CompleteRequest(code, code.length(), List.of()))
              .thenRunAsync(this::warmUp, thread);
    }
  }

  private Tools tools() {
    List<Path> added = libraries.jars();
    if (tools != null && tools.libraries().equals(added)) {
      return tools;
    }
    if (tools != null) {
      tools.drafts().close();
    }
    List<Path> own = Libraries.classPath();
    var drafts = new Drafts(renamer, Stream.concat(own.stream(), added.stream()).toList());
    var classNames = new ClassNames(renamer, own, added);
    tools =
        new Tools(
            added,
            drafts,
            new Completer(drafts, classNames),
            new Documenter(drafts, classNames),
            new Checker(drafts, classNames));
    return tools;
  }
}

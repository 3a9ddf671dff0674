package dev.kindling.kernel.client;

import dev.kindling.kernel.assist.Names;
import dev.kindling.kernel.io.Json;
import dev.kindling.kernel.io.PictureBundle;
import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.kernel.setup.Setup;
import dev.kindling.kernel.setup.SetupException;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.model.ClusterState;
import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Profile;
import dev.kindling.profile.model.ProfileFold;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.visualizers.picture.NotePicture;
import dev.kindling.visualizers.picture.Picture;
import dev.kindling.visualizers.picture.TablePicture;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Folds the kernel's answers to one cell into {@link CellRun} snapshots. */
final class ExecuteRequest implements Request {
  private final CellCode code;
  private final IntSupplier nextCount;
  private final CellListener listener;
  private final CompletableFuture<CellRun> done = new CompletableFuture<>();
  private final Transcript transcript = new Transcript();

  private final Set<Integer> helperJobs = new HashSet<>();
  private Output.@Nullable Failure failure;
  private Supplier<ClusterState> cluster = () -> ClusterState.EMPTY;
  private @Nullable ProfileFold profile;
  private int executionCount;
  private int ownJobs;
  private @Nullable String lastResult;
  private Names names = Names.NONE;
  private @Nullable Future<?> awaitedLine;
  private RecentJobs recent = new RecentJobs();

  ExecuteRequest(CellCode code, IntSupplier nextCount, CellListener listener) {
    this.code = code;
    this.nextCount = nextCount;
    this.listener = listener;
  }

  CompletableFuture<CellRun> done() {
    return done;
  }

  @Override
  public Content start(Setup present) {
    executionCount = nextCount.getAsInt();
    if (isOverruled(present)) {
      print(new Output.Printed(true, "The command line's engine overrules this cell's %engine.\n"));
    }
    publish(CellRun.State.RUNNING);
    return code.request(executionCount);
  }

  @Override
  public Setup needs(Setup present) throws SetupException {
    return code.needs(present);
  }

  @Override
  public void runsOn(LiveKernel kernel) {
    cluster = kernel::cluster;
    recent = kernel.recentJobs();
  }

  @Override
  public void receive(Content content) {
    boolean shows = wouldShow(content);
    switch (content) {
      case Content.Stream stream -> print(stream);
      case Content.Streams frame -> frame.parts().forEach(this::print);
      case Content.ExecuteResult result -> showResult(result);
      case Content.DisplayData display ->
          PictureBundle.read(display.data())
              .ifPresentOrElse(
                  picture -> show(picture, display.commId()), () -> showBundle(display.data()));
      case Content.CellNames told -> names = told.names();
      case Content.EngineEvents batch -> fold(batch);
      case Content.Error error -> failure = error.toFailure();
      default -> {}
    }
    if (shows) {
      publish(CellRun.State.RUNNING);
    }
  }

  /** What a cell prints beyond its limits costs a window no redrawing. */
  private boolean wouldShow(Content content) {
    return switch (content) {
      case Content.Stream _, Content.Streams _ -> !transcript.isCut();
      case Content.DisplayData _ -> !transcript.isFull();
      case Content.CellNames _ -> false;
      default -> true;
    };
  }

  @Override
  public CompletableFuture<Optional<String>> askForLine() {
    CompletableFuture<Optional<String>> line = listener.askForLine();
    awaitedLine = line;
    return line;
  }

  @Override
  public boolean finish() {
    end(failure == null ? CellRun.State.SUCCEEDED : CellRun.State.FAILED);
    return failure == null;
  }

  @Override
  public void abandon(Output.Failure reason) {
    failure = reason;
    profile().abandon(TimeUnit.MILLISECONDS.toMicros(System.currentTimeMillis()), reason.message());
    finish();
  }

  @Override
  public boolean mayExit() {
    return code.endsInProgram();
  }

  @Override
  public void skip() {
    end(CellRun.State.SKIPPED);
  }

  /** If the listener throws, that is how the run completes, and the session goes on. */
  private void end(CellRun.State state) {
    if (awaitedLine != null) {
      awaitedLine.cancel(false);
    }
    var _ = done.completeAsync(() -> publish(state), Runnable::run);
  }

  private boolean isOverruled(Setup present) {
    try {
      EngineChoice given = code.needs(present).engine();
      return !given.equals(code.needs(Setup.of(given)).engine());
    } catch (SetupException reportedLater) {
      return false;
    }
  }

  private void print(Content.Stream stream) {
    print(new Output.Printed(stream.name().equals("stderr"), stream.text()));
  }

  private void print(Output.Printed text) {
    transcript.print(text);
    listener.printed(text);
  }

  /** Tables and reports are results, and a note may be a warning, so a terminal must miss none. */
  private void show(Picture picture, @Nullable String commId) {
    transcript.add(new Output.Display(picture, commId));
    if (picture instanceof TablePicture || picture instanceof NotePicture) {
      listener.printed(new Output.Printed(picture instanceof NotePicture, picture.text() + "\n"));
    } else if (picture.reportsOnJobs()) {
      printOnce(picture.text());
    }
  }

  private void showBundle(JsonNode data) {
    ObjectNode json = Json.MAPPER.createObjectNode().put("output_type", "display_data");
    json.set("data", data);
    json.putObject("metadata");
    var output = new Output.Foreign(json);
    transcript.add(output);
    listener.printed(new Output.Printed(false, output.text() + "\n"));
  }

  /** A picture that is the cell's value comes twice. */
  private void printOnce(String result) {
    if (!result.equals(lastResult)) {
      lastResult = result;
      listener.printed(new Output.Printed(false, result + "\n"));
    }
  }

  private void showResult(Content.ExecuteResult result) {
    String text = result.data().getOrDefault("text/plain", "");
    printOnce(text);
    if (!result.displayed()) {
      transcript.addResult(text, result.links());
    }
  }

  private void fold(Content.EngineEvents batch) {
    for (Event event : batch.events()) {
      if (event instanceof Event.JobStarted job) {
        if (batch.ofHelper()) {
          helperJobs.add(job.jobId());
        } else {
          ownJobs++;
        }
      }
      profile().accept(event);
    }
  }

  private ProfileFold profile() {
    if (profile == null) {
      profile = new ProfileFold(cluster.get());
    }
    return profile;
  }

  private CellRun publish(CellRun.State state) {

    List<Output> outputs = transcript.outputs();
    if (failure != null) {
      outputs.add(failure);
    }
    Profile own = state == CellRun.State.RUNNING ? Profile.EMPTY : ownProfile();
    List<Job> jobs = jobs(state);
    jobs.stream().filter(job -> helperJobs.contains(job.id())).forEach(recent::helperRan);
    if (ownJobs > 0) {
      List<Job> shown = profile().latest(JobsPicture.MAX_JOBS, id -> !helperJobs.contains(id));
      var picture =
          new JobsPicture(
              shown,
              ownJobs - shown.size(),
              profile().queriesBehind(shown),
              recent.judgeAndKeep(code.cellId(), own));
      outputs.add(new Output.Display(picture, null));
    }
    var run = new CellRun(state, executionCount, List.copyOf(outputs), jobs, own, names);
    listener.changed(run);
    return run;
  }

  private Profile ownProfile() {
    if (ownJobs == 0) {
      return Profile.EMPTY;
    }
    List<Job> jobs = profile().latest(ownJobs, id -> !helperJobs.contains(id));
    return new Profile(jobs, profile().queriesBehind(jobs));
  }

  /** To list all jobs with every batch would take a loop of them quadratic time. */
  private List<Job> jobs(CellRun.State state) {
    if (profile == null) {
      return List.of();
    }
    return state == CellRun.State.RUNNING
        ? profile.latest(JobsPicture.MAX_JOBS, _ -> true)
        : profile.snapshot().jobs();
  }
}

package dev.kindling.workbench.picture;

import static java.util.Objects.requireNonNull;

import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Stage;
import dev.kindling.profile.model.Status;
import dev.kindling.profile.plan.QueryPlans;
import dev.kindling.profile.text.Formats;
import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.picture.JobsPicture;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.controls.TabStrip;
import dev.kindling.workbench.output.JobsModel;
import dev.kindling.workbench.output.JobsModel.Aspect;
import dev.kindling.workbench.output.PlanModel;
import dev.kindling.workbench.output.Subject;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Jobs, one at a time, in one of their aspects. */
public final class JobsView extends VBox {

  private final Host host;
  private final PictureCanvas picture;
  private final ReplayBar replay;
  private final Label summary = Nodes.label("", "muted", "job-summary");
  private final TabStrip<Aspect> tabs;
  private final PlanModel plan = new PlanModel();
  private final PlanControls planControls = new PlanControls(plan);
  private final WhatIfControls whatIfControls;
  private final MenuButton jobs = picker();
  private final MenuButton stages = picker();
  private final HBox extras = Nodes.styled(new HBox(), "job-extras");

  /**
   * The cell or the event log that the jobs belong to.
   *
   * @param select told of what the user selects in a job
   * @param jobPicked told when the user has gone to another job
   * @param folder where pictures are offered to be saved
   */
  public record Host(
      JobsModel jobs, Consumer<Target> select, Runnable jobPicked, Supplier<Path> folder) {}

  /** The view, with a cell's value or the job's call to the left of its summary. */
  public JobsView(Host host, Studio studio, Region value) {
    this.host = host;
    picture = new PictureCanvas(studio);
    Pointer.exploreOn(picture, host.select());
    replay = new ReplayBar(picture, studio);
    tabs = new TabStrip<>(host.jobs()::pickAspect);
    tabs.add("DAG", Aspect.DAG);
    tabs.add("Plan", Aspect.PLAN);
    tabs.add("Partitions", Aspect.PARTITIONS);
    tabs.add("Timeline", Aspect.TIMELINE);
    tabs.add("Shuffle", Aspect.SHUFFLE);
    tabs.add("Cluster", Aspect.CLUSTER);
    tabs.add("Replay", Aspect.REPLAY);
    tabs.add("What if", Aspect.WHAT_IF);
    whatIfControls = new WhatIfControls(host.jobs().whatIf());
    var tools = new PictureTools(picture, studio.services(), host.folder());
    extras.getChildren().addAll(stages, jobs, tools);
    tabs.getChildren().add(extras);
    HBox.setHgrow(extras, Priority.ALWAYS);

    summary.setMinWidth(USE_PREF_SIZE);
    getStyleClass().add("jobs");
    getChildren()
        .addAll(
            Nodes.styled(new HBox(Nodes.filling(value), summary), "job-header"),
            tabs,
            replay,
            planControls,
            whatIfControls,
            picture);
    VBox.setMargin(picture, new Insets(10, 0, 0, 0));
    jobs.setOnShowing(_ -> listJobs());
    stages.setOnShowing(_ -> listStages());
    Nodes.whileShown(this, host.jobs().state()).subscribe(this::show);
    Runnable showAgain = () -> show(host.jobs().state().getValue());
    plan.moment().subscribe(showAgain);
    for (ObservableValue<?> input : host.jobs().whatIf().inputs()) {
      Nodes.whileShown(this, input).subscribe((_, _) -> showAgain.run());
    }
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    if (areExtrasBelow() != lacksRoomInOneRow()) {
      Platform.runLater(this::placeExtras);
    }
  }

  private boolean areExtrasBelow() {
    return getChildren().contains(extras);
  }

  private boolean lacksRoomInOneRow() {
    double apart = areExtrasBelow() ? tabs.getSpacing() + extras.prefWidth(-1) : 0;
    return Math.round(tabs.prefWidth(-1) + apart) > getWidth();
  }

  /** Beside the tabs, or where there is no room, below them. */
  private void placeExtras() {
    if (areExtrasBelow() == lacksRoomInOneRow()) {
      return;
    }
    if (lacksRoomInOneRow()) {
      getChildren().add(getChildren().indexOf(tabs) + 1, extras);
    } else {
      tabs.getChildren().add(extras);
    }
  }

  private void show(JobsModel.@Nullable State state) {
    Nodes.show(this, state != null);
    if (state == null) {
      replay.clear();
      picture.clear();
      return;
    }
    int earlier = state.picture().earlierJobs();
    int count = state.picture().jobs().size();
    summary.setText(state.picture().summaryOf(state.job()));
    boolean showsPlan = state.shownPlans().isPresent();
    state.shownPlans().map(QueryPlans::logical).ifPresent(plan::show);
    tabs.offer(Aspect.PLAN, state.plans().isPresent());
    tabs.choose(state.aspect() == Aspect.PLAN && !showsPlan ? Aspect.DAG : state.aspect());
    Nodes.show(planControls, showsPlan);
    Nodes.show(whatIfControls, state.aspect() == Aspect.WHAT_IF);
    boolean ofQueries = !state.picture().queries().isEmpty();
    jobs.setText(
        ofQueries
            ? (state.index() + 1)
                + " of "
                + (earlier > 0 ? "the last " : "")
                + Formats.count(count, "action")
            : (earlier + state.index() + 1) + " of " + Formats.count(earlier + count, "job"));
    Nodes.show(jobs, count > 1);
    boolean ofOneStage = state.subject() instanceof Subject.Partitions;
    stages.setText(ofOneStage ? "Stage " + state.stage().id() : "");
    Nodes.show(stages, ofOneStage);
    showPicture(state);
  }

  private void showPicture(JobsModel.State state) {
    if (state.aspect() != Aspect.REPLAY) {
      replay.clear();
    } else if (state.job().status() == Status.RUNNING) {
      replay.await();
    } else {
      replay.replay(state.job());
      return;
    }
    if (state.aspect() == Aspect.WHAT_IF) {
      whatIfControls.fit(state.job());
      picture.show(host.jobs().whatIf().subject(state.job()));
      return;
    }
    picture.show(
        state
            .shownPlans()
            .<Subject>map(plans -> new Subject.Plan(plans, plan.moment().getValue()))
            .orElseGet(state::subject));
  }

  private void listJobs() {
    JobsPicture all = requireNonNull(host.jobs().state().getValue()).picture();
    jobs.getItems()
        .setAll(IntStream.range(0, all.jobs().size()).mapToObj(i -> jobItem(all, i)).toList());
  }

  private MenuItem jobItem(JobsPicture all, int index) {
    Job job = all.jobs().get(index);
    return item(
        job.action() + " · " + all.summaryOf(job),
        () -> {
          host.jobs().pickJob(index);
          host.jobPicked().run();
        });
  }

  private void listStages() {
    List<Stage> all = requireNonNull(host.jobs().state().getValue()).job().stages();
    stages.getItems().setAll(all.stream().map(this::stageItem).toList());
  }

  private MenuItem stageItem(Stage stage) {
    return item(
        "Stage " + stage.id() + " · " + stage.plan().operators().getFirst().name(),
        () -> host.select().accept(new Target.OfStage(stage.id())));
  }

  private static MenuItem item(String text, Runnable action) {
    var item = new MenuItem(text);
    item.setOnAction(_ -> action.run());
    return item;
  }

  private static MenuButton picker() {
    MenuButton picker = Nodes.styled(new MenuButton(), "picker", "flat");
    // A menu with no items never reports that it is about to show.
    picker.getItems().add(new MenuItem());
    return Nodes.focusedOnlyByKeys(picker);
  }
}

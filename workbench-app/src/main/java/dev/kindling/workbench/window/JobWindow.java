package dev.kindling.workbench.window;

import static java.util.Objects.requireNonNull;

import dev.kindling.visualizers.drawing.Target;
import dev.kindling.visualizers.facts.JobFacts;
import dev.kindling.workbench.cells.NotebookView;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.findings.FindingsView;
import dev.kindling.workbench.markdown.Prose;
import dev.kindling.workbench.model.NotebookModel;
import dev.kindling.workbench.output.Inspection;
import dev.kindling.workbench.output.JobsModel;
import dev.kindling.workbench.panels.RunList;
import dev.kindling.workbench.picture.JobsView;
import dev.kindling.workbench.picture.Studio;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** A job from the history: the code that ran it, and all its pictures. */
final class JobWindow {
  private final RunList.PastJob past;
  private final Studio studio;
  private final BorderPane root = new BorderPane();

  JobWindow(RunList.PastJob past, NotebookModel notebook, NotebookView view, Studio studio) {
    this.past = past;
    this.studio = studio;
    var jobs = new JobsModel();
    jobs.show(past.jobs());
    jobs.pickJob(past.index());
    var findings =
        new FindingsView(finding -> Optional.ofNullable(finding.site()).ifPresent(view::goTo));
    findings.show(past.jobs().findings());
    Label call = Nodes.label("", "strong");
    call.textProperty().bind(jobs.state().map(state -> JobFacts.call(requireNonNull(state).job())));
    var host =
        new JobsView.Host(
            jobs, target -> select(target, jobs), () -> {}, notebook.document()::folder);
    var page =
        new VBox(
            new JobsView(host, studio, Nodes.filling(call)),
            findings,
            Nodes.label("THE CELL AS IT RAN", "section"),
            Nodes.styled(new VBox(Prose.verbatim(past.run().source(), "")), "prose"));
    root.setCenter(SideWindow.scrolling(Nodes.styled(page, "log-page")));
    ObservableValue<@Nullable Inspection> inspection =
        jobs.state().map(state -> requireNonNull(state).inspection().orElse(null));
    root.setRight(
        Nodes.styled(
            new Inspector(inspection, "Click a stage.", view::goTo, studio), "detail-panel"));
  }

  void open(Window owner) {
    SideWindow.open("Run of " + RunList.timeOf(past.run()), root, owner, studio, () -> {});
  }

  private static void select(Target target, JobsModel jobs) {
    if (target.stage().isPresent()) {
      jobs.select(target);
    }
  }
}

package dev.kindling.workbench.log;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.profile.report.ProfileReport;
import dev.kindling.profile.text.Formats;
import dev.kindling.visualizers.facts.JobFacts;
import dev.kindling.visualizers.facts.ReportFacts;
import dev.kindling.workbench.controls.Nodes;
import dev.kindling.workbench.findings.FindingsView;
import dev.kindling.workbench.model.LogModel;
import dev.kindling.workbench.output.JobsModel;
import dev.kindling.workbench.picture.JobsView;
import dev.kindling.workbench.picture.Studio;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** An event log: what it covers, the pictures of one job, and the code behind it. */
public final class LogView extends VBox {
  private static final int MOST_LINES = 4;
  private static final int LONGEST_LINE = 300;

  private final LogModel log;
  private final Label title = Nodes.label("", "inspector-title");
  private final Label totals = Nodes.label("", "muted");
  private final Label caveats = paragraph("caveats");
  private final Label call = Nodes.label("", "strong");
  private final Label description = paragraph("muted");
  private final Label failure = paragraph("job-failure");
  private final FindingsView findings;
  private final CodePane code;

  /** The view of a log. */
  public LogView(LogModel log, Studio studio) {
    this.log = log;
    findings = new FindingsView(log::reveal);
    code = new CodePane(log.code());
    var host = new JobsView.Host(log.jobs(), log::select, () -> {}, log::folder);
    var page =
        new ScrollPane(
            Nodes.styled(
                new VBox(
                    title,
                    totals,
                    caveats,
                    findings,
                    new JobsView(host, studio, Nodes.filling(call)),
                    description,
                    failure),
                "log-page"));
    page.setFitToWidth(true);
    page.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    Nodes.drawUncached(page);
    VBox.setVgrow(page, Priority.ALWAYS);
    getChildren().addAll(page, code);
    log.report().subscribe(this::show);
    log.jobs().state().subscribe(this::showJob);
  }

  /** Shows the code of the call site that is looked at. */
  public void revealCode() {
    code.reveal();
  }

  private void show(@Nullable ProfileReport report) {
    String name = String.valueOf(log.file().getFileName());
    title.setText(report == null ? name : ReportFacts.application(report).orElse(name));
    totals.setText(report == null ? "Reading…" : ReportFacts.totals(report));
    findings.show(report == null ? List.of() : report.findings());
    say(caveats, report == null ? "" : String.join("\n", ReportFacts.caveats(report)));
  }

  private void showJob(JobsModel.@Nullable State state) {
    call.setText(state == null ? "" : JobFacts.call(state.job()));
    say(description, state == null ? "" : beginningOf(state.job().description()));
    say(failure, state == null ? "" : beginningOf(state.job().failure()));
  }

  private static String beginningOf(@Nullable String text) {
    return requireNonNullElse(text, "")
        .strip()
        .lines()
        .limit(MOST_LINES)
        .map(line -> Formats.brief(line.strip(), LONGEST_LINE))
        .collect(Collectors.joining("\n"));
  }

  private static void say(Label label, String text) {
    label.setText(text);
    Nodes.show(label, !text.isEmpty());
  }

  private static Label paragraph(String style) {
    Label label = Nodes.paragraph("", style);
    label.setMaxWidth(Double.MAX_VALUE);
    return label;
  }
}

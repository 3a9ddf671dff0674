package dev.kindling.workbench.output;

import dev.kindling.profile.model.Job;
import dev.kindling.profile.model.Profile;
import dev.kindling.profile.model.QueryProfile;
import dev.kindling.profile.model.Status;
import dev.kindling.profile.text.Formats;
import dev.kindling.profile.whatif.Question;
import dev.kindling.visualizers.picture.JobsPicture;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What the user asks about a cell's or a log's jobs, and about which of them. */
public final class WhatIfModel {

  private final StringProperty executors = new SimpleStringProperty("");
  private final StringProperty cores = new SimpleStringProperty("");
  private final StringProperty price = new SimpleStringProperty("");
  private final StringProperty problem = new SimpleStringProperty("");
  private final BooleanProperty coversWhole = new SimpleBooleanProperty(true);
  private final ObjectProperty<Question> question = new SimpleObjectProperty<>(Question.OPEN);
  private final ObjectProperty<@Nullable Profile> application = new SimpleObjectProperty<>();
  private Profile shown = Profile.EMPTY;
  private boolean lacksEarlierJobs;

  WhatIfModel() {
    Stream.of(executors, cores, price).forEach(field -> field.subscribe(this::ask));
  }

  public StringProperty executors() {
    return executors;
  }

  public StringProperty cores() {
    return cores;
  }

  public StringProperty price() {
    return price;
  }

  /** What is wrong with the fields, or "". The last good question stands meanwhile. */
  public ObservableValue<String> problem() {
    return problem;
  }

  /** Whether all jobs are replayed, or only the shown one with the others of its query. */
  public BooleanProperty coversWhole() {
    return coversWhole;
  }

  /** All but the shown jobs that decides the subject. */
  public List<ObservableValue<?>> inputs() {
    return List.of(coversWhole, question, application);
  }

  /** Takes all of an event log, of which only one job is shown at a time. */
  public void offerApplication(Profile whole) {
    application.set(whole);
  }

  /** What the whole is called. */
  public String nameOfWhole() {
    if (application.get() != null) {
      return "Whole application";
    }
    return lacksEarlierJobs ? "Last " + Formats.count(shown.jobs().size(), "job") : "Whole cell";
  }

  /** Whether the whole is more than this job and its query. */
  public boolean hasMoreThan(Job job) {
    return whole().jobs().size() > actionOf(job).jobs().size();
  }

  /** What to draw while this job is shown. */
  public Subject subject(Job job) {
    if (application.get() == null && job.status() == Status.RUNNING) {
      return new Subject.Remark("The forecast is made when the job has ended.");
    }
    return new Subject.WhatIf(coversWhole.get() ? whole() : actionOf(job), question.get());
  }

  /** Takes the jobs as they ran, before those of a query are joined. */
  void show(@Nullable JobsPicture jobs) {
    shown = jobs == null ? Profile.EMPTY : new Profile(jobs.jobs(), jobs.queries());
    lacksEarlierJobs = jobs != null && jobs.earlierJobs() > 0;
  }

  private Profile whole() {
    return Objects.requireNonNullElse(application.get(), shown);
  }

  private Profile actionOf(Job job) {
    Set<Integer> ids = new HashSet<>(Set.of(job.id()));
    List<QueryProfile> queries = QueryProfile.behind(List.of(job), whole().queries());
    queries.forEach(query -> ids.addAll(query.jobs()));
    List<Job> jobs = whole().jobs().stream().filter(each -> ids.contains(each.id())).toList();
    return new Profile(jobs, queries);
  }

  private void ask() {
    try {
      question.set(
          new Question(
              Entries.wholeNumber("Executors", executors.get()),
              Entries.wholeNumber("Cores each", cores.get()),
              Entries.amount("The price", price.get())));
      problem.set("");
    } catch (IllegalArgumentException mistake) {
      problem.set(mistake.getMessage());
    }
  }
}

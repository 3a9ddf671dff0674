package dev.kindling.workbench.model;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Gives the answers that a test has lined up. A question that it did not expect fails. */
public final class ScriptedDialogs implements Dialogs {
  private final Queue<Object> answers = new ConcurrentLinkedQueue<>();

  /** Lines up the next answers. */
  public void willAnswer(Object... next) {
    answers.addAll(List.of(next));
  }

  /** Whether every question that was expected has been asked. */
  public boolean allAsked() {
    return answers.isEmpty();
  }

  @Override
  public Unsaved askAboutUnsaved(String name) {
    return (Unsaved) answers.remove();
  }

  @Override
  public Abandoned askToRecover(Path file, Instant changed) {
    return (Abandoned) answers.remove();
  }

  @Override
  public boolean askToReload(String name) {
    return (Boolean) answers.remove();
  }

  @Override
  public boolean askToOverwrite(Path file) {
    return (Boolean) answers.remove();
  }

  @Override
  public Optional<Path> chooseNotebook(Path folder) {
    return Optional.of((Path) answers.remove());
  }

  @Override
  public Optional<Path> chooseFolder(String title, Path start) {
    return Optional.of((Path) answers.remove());
  }

  @Override
  public Optional<Path> chooseInput(Path folder) {
    return Optional.of((Path) answers.remove());
  }

  @Override
  public Optional<Path> chooseDestination(Path suggestion) {
    return Optional.of((Path) answers.remove());
  }

  @Override
  public void browse(String address) {
    throw new AssertionError("Browsed to " + address);
  }
}

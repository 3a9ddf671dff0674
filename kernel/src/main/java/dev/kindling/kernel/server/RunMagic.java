package dev.kindling.kernel.server;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.magic.Words;
import dev.kindling.kernel.notebook.Cell;
import dev.kindling.kernel.notebook.NotebookException;
import dev.kindling.kernel.notebook.NotebookFile;
import dev.kindling.kernel.program.Program;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** {@code %run app.jar --class Main ARGS}, or {@code %run Job.java ARGS}. */
record RunMagic(Program program, List<String> arguments) {

  static RunMagic parse(String text) {
    Deque<String> words = new ArrayDeque<>(Words.of(text));
    String file = requireNonNullElse(words.poll(), "");
    String mainClass = null;
    if ("--class".equals(words.peek())) {
      words.remove();
      mainClass = words.poll();
    }
    if ("--".equals(words.peek())) {
      words.remove();
    }
    return new RunMagic(programIn(file, mainClass), List.copyOf(words));
  }

  private static Program programIn(String file, @Nullable String mainClass) {
    String name = file.toLowerCase(Locale.ROOT);
    if (name.endsWith(".jar")) {
      return new Program.Jar(file, mainClass);
    }
    if (!name.endsWith(".java") || mainClass != null) {
      throw new IllegalArgumentException(
          "name a program, as in %run Job.java ARGS or %run app.jar --class Main ARGS");
    }
    try {
      Cell source = NotebookFile.read(Path.of(file)).cells().getFirst();
      return new Program.Source(source.programFile().orElseThrow(), source.source());
    } catch (NotebookException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }
}

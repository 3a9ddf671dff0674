package dev.kindling.kernel.program;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import org.jspecify.annotations.Nullable;

/** An application with a {@code main}, written for {@code spark-submit}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
public sealed interface Program {
  /** One source file. The text is given, since an editor's may not be saved yet. */
  record Source(String fileName, String code) implements Program {}

  /**
   * A built project.
   *
   * @param mainClass null for the one that the jar's manifest names
   */
  record Jar(String path, @Nullable String mainClass) implements Program {}
}

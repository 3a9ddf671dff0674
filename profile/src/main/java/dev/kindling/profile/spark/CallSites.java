package dev.kindling.profile.spark;

import dev.kindling.profile.event.CallSite;
import java.util.Optional;

/** Finds the user's code behind a place that Spark names. */
@FunctionalInterface
public interface CallSites {
  /** Takes Spark's word: every place is a line of the file that it names. */
  CallSites AS_NAMED =
      (file, line) -> {
        int folderEnd = Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\'));
        return Optional.of(new CallSite(file, file.substring(folderEnd + 1), line));
      };

  /** The place in the user's code, if this line of this file is theirs. */
  Optional<CallSite> find(String file, int line);
}

package dev.kindling.profile.spark;

import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.spark.SparkEvent.StageInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Names calls and finds their places in the user's code. */
final class Places {
  private static final int MOST_CACHED = 10_000;

  private final CallSites sites;
  private final Secrets secrets;
  private final Map<String, String> names = new HashMap<>();
  private final Map<String, Call> calls = new HashMap<>();
  private final Map<CallSite, CallSite> shared = new HashMap<>();

  Places(CallSites sites, Secrets secrets) {
    this.sites = sites;
    this.secrets = secrets;
  }

  /** A name as it may be shown. Long lineages repeat theirs, so equal names share their memory. */
  String name(String text) {
    return cached(names, text, secrets::text);
  }

  /** The call that a short call site names. */
  Call call(String shortForm) {
    return cached(calls, shortForm, text -> Call.of(secrets.text(text)));
  }

  /**
   * The place of a call that made a stage or one of its RDDs.
   *
   * @param query the stack of the query that the stage is part of, or none
   */
  @Nullable CallSite find(String shortForm, StageInfo stage, List<Call> query) {
    Call call = call(shortForm);
    if (call.isInThreadPool()) {
      return firstOf(query);
    }
    CallSite site = find(call);
    // The long form is that of the stage's own call, and says nothing of any other.
    if (site == null && shortForm.equals(stage.callSite())) {
      return firstOf(Call.framesOf(stage.stack()));
    }
    return site;
  }

  private @Nullable CallSite firstOf(List<Call> frames) {
    for (Call frame : frames) {
      CallSite site = frame.isInLibrary() ? null : find(frame);
      if (site != null) {
        return site;
      }
    }
    return null;
  }

  private @Nullable CallSite find(Call call) {
    if (call.line() == 0) {
      return null;
    }
    return sites
        .find(name(call.file()), call.line())
        .map(site -> shared.computeIfAbsent(site, Function.identity()))
        .orElse(null);
  }

  private static <T> T cached(Map<String, T> cache, String text, Function<String, T> reading) {
    if (text.length() > MOST_CACHED) {
      return reading.apply(text);
    }
    if (cache.size() == MOST_CACHED) {
      cache.clear();
    }
    return cache.computeIfAbsent(text, reading);
  }
}

package dev.kindling.engine.scheduler;

import dev.kindling.api.engine.EngineHost;
import dev.kindling.engine.cores.CorePool;
import java.util.concurrent.atomic.AtomicLong;

/** What a job and its tasks use of their cluster. */
record Services(
    EngineHost host,
    Machines machines,
    Failures failures,
    AtomicLong nextAttemptId,
    Revisions revisions) {
  /** The scheduler's one lock. None of the user's code runs under it. */
  CorePool cores() {
    return machines.cores();
  }
}

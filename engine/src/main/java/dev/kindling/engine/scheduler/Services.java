package dev.kindling.engine.scheduler;

import dev.kindling.api.engine.EngineHost;
import java.util.concurrent.atomic.AtomicLong;

/** What a job and its tasks use of their cluster. */
record Services(EngineHost host, Machines machines, Failures failures, AtomicLong nextAttemptId) {}

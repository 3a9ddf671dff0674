package dev.kindling.profile.model;

import dev.kindling.profile.event.ExecutorInfo;
import java.util.Set;

/** What an executor is doing at one moment. */
public record ExecutorLoad(ExecutorInfo executor, Set<Integer> busyCores, long cachedBytes) {}

package dev.kindling.kernel.client;

import dev.kindling.profile.model.ExecutorLoad;
import java.util.List;

/** Hears about a session's kernel, on the session's own thread. */
public interface SessionListener {
  /** The kernel's state has changed. */
  default void stateChanged(KernelState state) {}

  /** The executors, or what they are doing, have changed. */
  default void loadChanged(List<ExecutorLoad> load) {}

  /** The kernel died or had to be killed, and its variables are gone. The text is for the user. */
  default void kernelLost(String explanation) {}
}

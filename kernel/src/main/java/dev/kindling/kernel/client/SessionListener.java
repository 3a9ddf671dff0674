package dev.kindling.kernel.client;

import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.kernel.setup.Progress;
import dev.kindling.profile.event.LiveApplication;
import dev.kindling.profile.model.ClusterState;
import java.util.Optional;

/** Hears about a session's kernel, on the session's own thread. */
public interface SessionListener {
  /** The kernel's state has changed. */
  default void stateChanged(KernelState state) {}

  /** The executors, or what they are doing, have changed. */
  default void clusterChanged(ClusterState cluster) {}

  /** A fault could not be made. The text is for the user. */
  default void faultRefused(String reason) {}

  /** The engine has changed, or an application on Spark has started or ended. */
  default void engineChanged(EngineChoice engine, Optional<LiveApplication> application) {}

  /** A download has moved on, or with nothing, none is under way. */
  default void progressed(Optional<Progress> progress) {}

  /** A new kernel has taken over, as a cell asked, and the variables are gone. */
  default void kernelSwitched() {}

  /** The kernel died or had to be killed, and its variables are gone. The text is for the user. */
  default void kernelLost(String explanation) {}
}

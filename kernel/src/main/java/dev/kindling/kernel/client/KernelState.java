package dev.kindling.kernel.client;

/** What a session's kernel is doing. */
public enum KernelState {
  STARTING,
  IDLE,
  BUSY,
  /** It could not start. The next cell tries again. */
  DEAD
}

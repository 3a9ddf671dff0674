package dev.kindling.api.cell;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Ends cell code that runs on another thread. The kernel compiles a call to {@link #check} into
 * every method and loop of a cell. That call goes through a call site which the JIT treats as a
 * constant, so it costs nothing until a halt is requested.
 */
public final class Halt {
  private static final Set<Thread> DOOMED = ConcurrentHashMap.newKeySet();
  private static final MethodHandle NO = MethodHandles.constant(boolean.class, false);
  private static final MethodHandle YES = MethodHandles.constant(boolean.class, true);
  private static final MutableCallSite ANY_DOOMED = new MutableCallSite(NO);
  private static final MethodHandle IS_ANY_DOOMED = ANY_DOOMED.dynamicInvoker();

  private Halt() {}

  /** What halted code throws. It is an error so that {@code catch (Exception e)} lets it pass. */
  public static final class Halted extends Error {
    private static final long serialVersionUID = 1;

    private Halted() {
      super("stopped");
    }
  }

  /** Interrupts the thread, and makes cell code on it throw {@link Halted} until it is cleared. */
  public static synchronized void request(Thread thread) {
    if (DOOMED.add(thread) && DOOMED.size() == 1) {
      switchTo(YES);
    }
    thread.interrupt();
  }

  /** Lets the calling thread run cell code again, and clears its interrupt. */
  public static synchronized void clear() {
    withdraw(Thread.currentThread());
    Thread.interrupted();
  }

  /** Lets a thread run cell code again. */
  public static synchronized void withdraw(Thread thread) {
    if (DOOMED.remove(thread) && DOOMED.isEmpty()) {
      switchTo(NO);
    }
  }

  /** Throws {@link Halted} if the calling thread has been asked to halt. */
  public static void check() throws Throwable {
    if ((boolean) IS_ANY_DOOMED.invokeExact() && DOOMED.contains(Thread.currentThread())) {
      throw new Halted();
    }
  }

  private static void switchTo(MethodHandle answer) {
    ANY_DOOMED.setTarget(answer);
    MutableCallSite.syncAll(new MutableCallSite[] {ANY_DOOMED});
  }
}

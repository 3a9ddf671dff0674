package dev.kindling.engine.storage;

import dev.kindling.engine.data.SampledTimer;
import dev.kindling.engine.disk.ScratchFile;
import dev.kindling.profile.event.ExecutorInfo;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The memory and the temporary files of one task. Closing it gives back all of both. */
public final class TaskMemory implements AutoCloseable {
  /** Any buffer may be this large, and asks for at least this much more each time. */
  private static final long STEP_BYTES = 16 << 10;

  /** However much a task's other buffers hold, a new one gets this part of its share. */
  private static final int LEAST_PART = 16;

  private final Executor executor;
  private final Runnable aliveCheck;
  private final SampledTimer waiting;
  private final Map<ScratchFile, Long> files = new HashMap<>();
  private long heldBytes;
  private long spilledBytes;
  private boolean closed;

  /** The time that it takes to make room is added to {@code waiting}. */
  public TaskMemory(Executor executor, Runnable aliveCheck, SampledTimer waiting) {
    this.executor = executor;
    this.aliveCheck = aliveCheck;
    this.waiting = waiting;
  }

  /** The memory of one buffer. */
  public final class Claim {
    private long granted;

    private Claim() {}

    /** Whether the buffer may be this large. If not, it is to be spilled. */
    public boolean covers(long bytes) throws IOException {
      return bytes <= Math.max(granted, STEP_BYTES) || growForTask(bytes);
    }

    /** Makes room for so much, whatever the task's share. */
    public void insistOn(long bytes) throws IOException {
      resize(bytes);
      makeRoom();
    }

    public void release() {
      resize(0);
    }

    /** Whether a partition of this RDD that is being cached may be this large. */
    boolean coversPartition(int rddId, long bytes) throws IOException {
      if (bytes > granted) {
        synchronized (executor) {
          if (!executor.couldCache(rddId, bytes - granted)) {
            return false;
          }
          long wanted = withSlack(bytes);
          resize(executor.couldCache(rddId, wanted - granted) ? wanted : bytes);
        }
        executor.makeRoomForCache(rddId);
      }
      return true;
    }

    /** A buffer leaves a third of what is left, for the operator that its records go to. */
    private boolean growForTask(long bytes) throws IOException {
      long share = executor.taskShare();
      long limit = Math.max(share / LEAST_PART, (share - held() + granted) * 2 / 3);
      if (bytes <= limit) {
        insistOn(Math.min(limit, withSlack(bytes)));
      }
      return bytes <= limit;
    }

    private void resize(long bytes) {
      if (bytes != granted) {
        hold(bytes - granted);
        granted = bytes;
      }
    }
  }

  public Claim claim() {
    return new Claim();
  }

  public ExecutorInfo executor() {
    return executor.info();
  }

  /** Throws if the task is to end. */
  public void checkAlive() {
    aliveCheck.run();
  }

  public ScratchFile newFile() throws IOException {
    ScratchFile file = executor.scratch().newFile();
    synchronized (executor) {
      files.put(file, 0L);
    }
    return file;
  }

  /** Counts what was written to one of its files for lack of memory. */
  public void spilled(ScratchFile file, long bytes) {
    synchronized (executor) {
      spilledBytes += bytes;
      if (files.computeIfPresent(file, (_, before) -> before + bytes) != null) {
        executor.charge(0, bytes);
      }
    }
  }

  public void delete(ScratchFile file) {
    synchronized (executor) {
      Long bytes = files.remove(file);
      if (bytes != null) {
        executor.charge(0, -bytes);
        file.release();
      }
    }
  }

  public long spilledBytes() {
    synchronized (executor) {
      return spilledBytes;
    }
  }

  /** May be called from any thread, and again by a task that has run on since. */
  @Override
  public void close() {
    synchronized (executor) {
      handOver().keySet().forEach(ScratchFile::release);
    }
  }

  /** Gives back its memory, and makes the caller the holder of its files, here with their sizes. */
  Map<ScratchFile, Long> handOver() {
    synchronized (executor) {
      Map<ScratchFile, Long> left = Map.copyOf(files);
      long onDisk = 0;
      for (long bytes : left.values()) {
        onDisk += bytes;
      }
      executor.charge(-heldBytes, -onDisk);
      files.clear();
      heldBytes = 0;
      closed = true;
      return left;
    }
  }

  Executor host() {
    return executor;
  }

  private long held() {
    synchronized (executor) {
      return heldBytes;
    }
  }

  private void hold(long more) {
    synchronized (executor) {
      if (!closed) {
        heldBytes += more;
        executor.charge(more, 0);
      }
    }
  }

  private void makeRoom() throws IOException {
    long started = System.nanoTime();
    executor.makeRoomForTask();
    waiting.addSince(started);
  }

  private static long withSlack(long bytes) {
    return bytes + Math.max(STEP_BYTES, bytes / 8);
  }
}

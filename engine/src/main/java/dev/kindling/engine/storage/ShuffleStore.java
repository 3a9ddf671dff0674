package dev.kindling.engine.storage;

import static java.util.Objects.requireNonNull;

import dev.kindling.engine.disk.ScratchFile;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The shuffle output that one executor answers for, oldest first. Its executor's lock guards it.
 * The output itself belongs to its RDD, and is held only weakly here.
 */
final class ShuffleStore {
  private final Map<Long, Share> shares = new LinkedHashMap<>();
  private long memoryBytes;
  private long diskBytes;

  /** The executor's part of one shuffle. */
  static final class Share {
    private final long id;
    private final WeakReference<MapOutputs<?>> shuffle;
    private final List<Integer> mappers = new ArrayList<>();
    private final Deque<Integer> inMemory = new ArrayDeque<>();
    private final List<ScratchFile> files = new ArrayList<>();
    private long memoryBytes;
    private long diskBytes;

    private Share(MapOutputs<?> shuffle) {
      id = shuffle.id;
      this.shuffle = new WeakReference<>(shuffle);
    }
  }

  /** A map task's output on its way from memory to disk, and no longer charged. */
  record Move(Share share, int mapper, MapOutput<?> output) {}

  long memoryBytes() {
    return memoryBytes;
  }

  long diskBytes() {
    return diskBytes;
  }

  /** Tells whether this is the first output of its shuffle here. */
  boolean add(
      MapOutputs<?> shuffle, int mapper, MapOutput<?> output, Map<ScratchFile, Long> files) {
    Share share = shares.computeIfAbsent(shuffle.id, _ -> new Share(shuffle));
    share.mappers.add(mapper);
    charge(new Move(share, mapper, output));
    files.forEach((file, bytes) -> addFile(share, file, bytes));
    return share.mappers.size() == 1;
  }

  /** Releases the shuffles that the garbage collector has found unreachable. */
  void releaseUnreachable() {
    for (Share share : List.copyOf(shares.values())) {
      if (share.shuffle.refersTo(null)) {
        release(share.id);
      }
    }
  }

  @Nullable Move startMove() {
    for (Share share : shares.values()) {
      MapOutputs<?> shuffle = share.shuffle.get();
      if (shuffle != null && !share.inMemory.isEmpty()) {
        int mapper = share.inMemory.remove();
        MapOutput<?> output = requireNonNull(shuffle.of(mapper));
        share.memoryBytes -= output.memoryBytes();
        memoryBytes -= output.memoryBytes();
        return new Move(share, mapper, output);
      }
    }
    return null;
  }

  void finishMove(Move move, ScratchFile file, long bytes) {
    if (isHeld(move)) {
      addFile(move.share(), file.share(), bytes);
    }
  }

  /** Charges output that is in memory: new, or after a move that failed. */
  void charge(Move move) {
    if (isHeld(move) && move.output().memoryBytes() > 0) {
      move.share().inMemory.add(move.mapper());
      move.share().memoryBytes += move.output().memoryBytes();
      memoryBytes += move.output().memoryBytes();
    }
  }

  /** Forgets a shuffle, and deletes its files. */
  void release(long shuffleId) {
    Share share = shares.remove(shuffleId);
    if (share != null) {
      memoryBytes -= share.memoryBytes;
      diskBytes -= share.diskBytes;
      share.files.forEach(ScratchFile::release);
    }
  }

  void discard(MapOutputs<?> shuffle) {
    Share share = shares.get(shuffle.id);
    if (share != null) {
      share.mappers.forEach(mapper -> shuffle.lose(mapper, false));
      release(share.id);
    }
  }

  /**
   * Loses everything, and tells which map partitions of each shuffle that was. If it is to be
   * remembered, a thread takes checksums of it before the files go.
   */
  Map<MapOutputs<?>, List<Integer>> loseAll(boolean remembered) {
    Map<MapOutputs<?>, List<Integer>> lost = new HashMap<>();
    List<Runnable> lastRites = new ArrayList<>();
    for (Share share : List.copyOf(shares.values())) {
      MapOutputs<?> shuffle = share.shuffle.get();
      if (shuffle != null) {
        lost.put(shuffle, share.mappers.stream().sorted().toList());
        share.mappers.forEach(mapper -> shuffle.lose(mapper, remembered).ifPresent(lastRites::add));
      }
      if (!lastRites.isEmpty()) {
        share.files.forEach(file -> lastRites.add(file.share()::release));
      }
      release(share.id);
    }
    if (!lastRites.isEmpty()) {
      Thread.ofPlatform().daemon().start(() -> lastRites.forEach(Runnable::run));
    }
    return lost;
  }

  private boolean isHeld(Move move) {
    return move.share().equals(shares.get(move.share().id));
  }

  private void addFile(Share share, ScratchFile file, long bytes) {
    share.files.add(file);
    share.diskBytes += bytes;
    diskBytes += bytes;
  }
}

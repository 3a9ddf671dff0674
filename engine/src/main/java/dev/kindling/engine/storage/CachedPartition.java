package dev.kindling.engine.storage;

import dev.kindling.engine.disk.ScratchFile;
import dev.kindling.engine.disk.ScratchFolder;
import dev.kindling.engine.serial.Block;
import dev.kindling.engine.serial.BlockFile;
import dev.kindling.profile.event.BlockState;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A partition's records in one form.
 *
 * @param bytes what they take in memory, or on disk
 * @param file where they are, if on disk
 */
public record CachedPartition<T>(
    List<Block<T>> blocks, BlockState form, long bytes, @Nullable ScratchFile file) {
  static <T> CachedPartition<T> inMemory(List<Block<T>> blocks, boolean objects, long bytes) {
    // An empty partition still takes a place.
    return new CachedPartition<>(
        blocks, objects ? BlockState.OBJECTS : BlockState.BYTES, Math.max(1, bytes), null);
  }

  /** Writes the blocks, and then the rest, to a new file. */
  static <T> CachedPartition<T> onDisk(List<Block<T>> head, Iterator<T> rest, ScratchFolder folder)
      throws IOException {
    ScratchFile file = folder.newFile();
    try (BlockFile out = BlockFile.of(file)) {
      List<Block<T>> blocks = List.of(out.append(head), out.append(rest));
      return new CachedPartition<>(blocks, BlockState.DISK, Block.total(blocks).bytes(), file);
    } catch (Throwable thrown) {
      file.release();
      throw thrown;
    }
  }

  CachedPartition<T> copyToDisk(ScratchFolder folder) throws IOException {
    return onDisk(blocks, Collections.emptyIterator(), folder);
  }

  public long memoryBytes() {
    return file == null ? bytes : 0;
  }

  /** Keeps its file for one more holder, who must {@link #release} it. */
  CachedPartition<T> share() {
    if (file != null) {
      file.share();
    }
    return this;
  }

  public void release() {
    if (file != null) {
      file.release();
    }
  }
}

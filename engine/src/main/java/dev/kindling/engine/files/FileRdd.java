package dev.kindling.engine.files;

import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Dependency;
import dev.kindling.engine.rdd.PartitionCounts;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * An RDD over files, which are listed when its partitions are first needed.
 *
 * @param <S> what one partition reads
 */
abstract class FileRdd<S, T> extends Rdd<T> {
  private final String paths;
  private final int minPartitions;
  private List<S> splits = List.of();

  FileRdd(Call call, String paths, int minPartitions) {
    if (minPartitions != 0) {
      PartitionCounts.requirePositive(minPartitions);
    }
    super(call);
    this.paths = paths;
    this.minPartitions = Math.max(1, minPartitions);
    setName(paths);
  }

  abstract List<S> split(List<InputFile> files, long totalBytes, int minPartitions);

  abstract Iterator<T> read(S split, TaskScope task) throws IOException;

  @Override
  protected final List<Dependency> dependencies() {
    return List.of();
  }

  /** Input that cannot be read has no partitions so far. Saying why is left to the action. */
  @Override
  public final int previewPartitions(ToIntFunction<Rdd<?>> parentCounts) {
    try {
      return findSplits().size();
    } catch (IOException | IllegalArgumentException | UnsupportedOperationException _) {
      return 0;
    }
  }

  @Override
  protected final int settlePartitions() {
    try {
      splits = findSplits();
      return splits.size();
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  @Override
  public final Iterator<T> compute(int partition, TaskScope task) throws IOException {
    return read(splits.get(partition), task);
  }

  private List<S> findSplits() throws IOException {
    List<InputFile> files = InputPaths.list(paths);
    return split(files, files.stream().mapToLong(InputFile::length).sum(), minPartitions);
  }
}

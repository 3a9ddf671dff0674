package dev.kindling.engine.checkpoint;

import dev.kindling.engine.data.Refusal;
import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.disk.DraftFolder;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Checkpoint;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import dev.kindling.engine.serial.BlockFile;
import dev.kindling.engine.serial.FileBlock;
import dev.kindling.profile.event.Volume;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Saves an RDD in files, by a job that computes it again unless it is cached. */
public record FileCheckpoint<T>(Path directory) implements Checkpoint<T> {
  /** The file that says how many records each part has. */
  private static final String COUNTS = "_counts";

  /** The first line of that file. The parts name classes by numbers that only this JVM knows. */
  private static final String WRITER = UUID.randomUUID().toString();

  /** What one attempt wrote, in a form that can go to the driver. */
  private record Written(String file, long records) implements Serializable {}

  @Override
  public Rdd<T> save(Rdd<T> rdd, Call action) {
    int[] all = IntStream.range(0, rdd.partitionCount()).toArray();
    try (var draft = new DraftFolder(folderOf(rdd))) {
      String attempts = draft.attempts();
      List<String> files = new ArrayList<>();
      List<String> counts = new ArrayList<>(List.of(WRITER));
      for (List<Written> part :
          action
              .driver()
              .run(action, rdd, all, (records, task) -> List.of(write(records, attempts, task)))) {
        files.add(part.getFirst().file());
        counts.add(String.valueOf(part.getFirst().records()));
      }
      draft.publish(files, COUNTS, counts);
      return open(action.renamed("checkpoint"), folderOf(rdd));
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  /** The checkpoint that was saved in a folder. */
  public static <T> Rdd<T> open(Call call, Path folder) throws IOException {
    List<String> lines = Files.readAllLines(folder.resolve(COUNTS));
    if (lines.indexOf(WRITER) != 0) {
      throw new IOException(
          "The checkpoint "
              + folder
              + " was written by another kernel, and only that can read it."
              + " To keep an RDD for later, use saveAsObjectFile.");
    }
    List<FileBlock<T>> parts = new ArrayList<>();
    for (String count : lines.subList(1, lines.size())) {
      Path file = folder.resolve(DraftFolder.partName(parts.size()));
      parts.add(
          new FileBlock<>(file, 0, new Volume(Long.parseLong(count), Files.size(file), false)));
    }
    return new SavedRdd<>(
        call,
        "ReliableCheckpointRDD",
        parts.size(),
        (partition, task) -> read(parts.get(partition), task));
  }

  @Override
  public Optional<String> location(Rdd<T> rdd) {
    return Optional.of("file:" + folderOf(rdd));
  }

  private Path folderOf(Rdd<T> rdd) {
    return directory.resolve("rdd-" + rdd.id());
  }

  private static Written write(Iterator<?> records, String attempts, TaskScope task)
      throws IOException {
    Path file = Files.createFile(DraftFolder.attemptFile(attempts, task.attemptId()));
    try (var out = new BlockFile(file, UnaryOperator.identity())) {
      return new Written(file.toString(), out.append(records).volume().records());
    }
  }

  private static <T> Iterator<T> read(FileBlock<T> part, TaskScope task) {
    if (!Files.exists(part.file())) {
      throw new Refusal(
          "The checkpoint file " + part.file() + " no longer exists, and the lineage was cut.");
    }
    task.addInput(part.volume());
    return part.records();
  }
}

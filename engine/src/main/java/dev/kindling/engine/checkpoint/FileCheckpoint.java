package dev.kindling.engine.checkpoint;
import java.util.UUID;

import dev.kindling.engine.data.Refusal;
import dev.kindling.engine.data.Unchecked;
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
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Saves an RDD in files, by a job that computes it again unless it is cached. */
public record FileCheckpoint<T>(Path directory) implements Checkpoint<T> {
  /** The file that says how many records each part has. It is written last. */
  private static final String COUNTS = "_counts";

  /** The first line of that file. The parts name classes by numbers that only this JVM knows. */
  private static final String WRITER = UUID.randomUUID().toString();

  /** What one task wrote, in a form that can go to the driver. */
  private record Part(String file, long records, long bytes) implements Serializable {
    <T> Iterator<T> read(TaskScope task) {
      if (!Files.exists(Path.of(file))) {
        throw new Refusal(
            "The checkpoint file " + file + " no longer exists, and the lineage was cut.");
      }
      var volume = new Volume(records, bytes, false);
      task.addInput(volume);
      return new FileBlock<T>(Path.of(file), 0, volume).records();
    }
  }

  @Override
  public Rdd<T> save(Rdd<T> rdd, Call action) {
    String folder = folderOf(rdd).toString();
    int[] all = IntStream.range(0, rdd.partitionCount()).toArray();
    List<List<Part>> parts =
        action
            .driver()
            .run(action, rdd, all, (records, task) -> List.of(write(records, folder, task)));
    List<Part> written = parts.stream().map(List::getFirst).toList();
    writeCounts(Path.of(folder), written);
    return reading(action.renamed("checkpoint"), written);
  }

  /** The checkpoint that was saved in a folder. */
  public static <T> Rdd<T> open(Call call, Path folder) throws IOException {
    List<Part> parts = new ArrayList<>();
    List<String> lines = Files.readAllLines(folder.resolve(COUNTS));
    if (lines.indexOf(WRITER) != 0) {
      throw new IOException("The checkpoint " + folder + " was written by another kernel, and only that can read it. To keep an RDD for later, use saveAsObjectFile.");
    }
    for (String count : lines.subList(1, lines.size())) {
      Path file = folder.resolve(partName(parts.size()));
      parts.add(new Part(file.toString(), Long.parseLong(count), Files.size(file)));
    }
    return reading(call, parts);
  }

  @Override
  public Optional<String> location(Rdd<T> rdd) {
    return Optional.of("file:" + folderOf(rdd));
  }

  private Path folderOf(Rdd<T> rdd) {
    return directory.resolve("rdd-" + rdd.id());
  }

  private static <T> Rdd<T> reading(Call call, List<Part> parts) {
    return new SavedRdd<>(
        call,
        "ReliableCheckpointRDD",
        parts.size(),
        (partition, task) -> parts.get(partition).read(task));
  }

  private static String partName(int partition) {
    return String.format(Locale.ROOT, "part-%05d", partition);
  }

  private static void writeCounts(Path folder, List<Part> parts) {
    List<String> counts = new ArrayList<>(List.of(WRITER)); parts.forEach(part -> counts.add(String.valueOf(part.records())));
    try {
      Files.write(Files.createDirectories(folder).resolve(COUNTS), counts);
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }

  /** Each attempt writes a file of its own, and the one that counts gets the part's name. */
  private static Part write(Iterator<?> records, String folder, TaskScope task) throws IOException {
    String name = partName(task.partition());
    Path part = Files.createDirectories(Path.of(folder)).resolve(name);
    Path draft = Files.createFile(part.resolveSibling("." + name + "-attempt-" + task.attemptId()));
    task.onSuccess(() -> commit(draft, part));
    try (var out = new BlockFile(draft, UnaryOperator.identity())) {
      Volume volume = out.append(records).volume();
      return new Part(part.toString(), volume.records(), volume.bytes());
    } catch (Throwable thrown) {
      Files.deleteIfExists(draft);
      throw thrown;
    }
  }

  private static void commit(Path draft, Path part) {
    try {
      Files.move(draft, part, StandardCopyOption.REPLACE_EXISTING);
    } catch (IOException e) {
      throw Unchecked.rethrow(e);
    }
  }
}

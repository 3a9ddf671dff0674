package dev.kindling.engine.pipe;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.data.Unchecked;
import dev.kindling.engine.disk.Folders;
import dev.kindling.engine.disk.ScratchFile;
import dev.kindling.engine.kinds.OneToOneRdd;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Cancellation;
import dev.kindling.engine.rdd.Derivation;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.rdd.TaskScope;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;

/** The lines that a program prints when it is given a partition, one record to a line. */
public final class PipedRdd<T> extends OneToOneRdd<T, String> {
  private final Command command;

  public PipedRdd(Call call, Rdd<T> parent, Command command) {
    super(call, parent);
    this.command = command;
    derive(Derivation.OPAQUE);
  }

  @Override
  public String kind() {
    return "PipedRDD";
  }

  @Override
  public Iterator<String> compute(int partition, TaskScope task) throws IOException {
    ScratchFile input = task.memory().newFile();
    Path folder = Path.of(input.path() + "-folder");
    task.closeAtEnd(() -> task.memory().delete(input));
    task.closeAtEnd(() -> Folders.delete(folder));
    Process process = command.start(task.read(parent(), partition), input.path(), folder);
    task.closeAtEnd(() -> kill(process));
    Cancellation.watch(task, () -> kill(process));
    Thread complaints =
        Thread.ofPlatform()
            .daemon()
            .start(
                () -> process.errorReader(command.charset()).lines().forEach(System.err::println));
    Iterator<String> lines = process.inputReader(command.charset()).lines().iterator();
    return new Records<>() {
      @Override
      public boolean hasNext() {
        boolean more = lines.hasNext();
        if (!more) {
          awaitSuccess(process, complaints);
        }
        return more;
      }

      @Override
      public String next() {
        return counted(lines.next());
      }
    };
  }

  private void awaitSuccess(Process process, Thread complaints) {
    try {
      int status = process.waitFor();
      complaints.join();
      if (status != 0) {
        throw new IllegalStateException(
            "The piped command exited with status "
                + status
                + ": "
                + String.join(" ", command.words()));
      }
    } catch (InterruptedException e) {
      throw Unchecked.rethrow(e);
    }
  }

  /** Through its handle, so that readers see the end of its output and not a closed stream. */
  private static void kill(Process process) {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.toHandle().destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }
}

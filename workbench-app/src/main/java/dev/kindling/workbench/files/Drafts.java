package dev.kindling.workbench.files;

import dev.kindling.kernel.io.AtomicFile;
import dev.kindling.kernel.notebook.NotebookFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where drafts are kept. Each window has a folder of its own and holds a lock in it, which the
 * system lets go when the process dies. One thread uses this at a time.
 */
public final class Drafts implements AutoCloseable {
  private static final String LOCK = "lock";

  private final Path root;
  private @Nullable Own own;

  private record Own(Path folder, FileChannel lock) {}

  /** Drafts under a folder, which need not exist yet. */
  public Drafts(Path root) {
    this.root = root;
  }

  /** Keeps a draft under a name, in the place of the last one of that name. */
  public void keep(String name, Draft draft) throws IOException {
    AtomicFile.write(fileOf(name), draft.encode());
  }

  /** Takes an abandoned draft over, to be kept under a name from now on. */
  public void adopt(Path abandoned, String name) throws IOException {
    Files.move(abandoned, fileOf(name), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Forgets the draft of this name, if there is one. */
  public void drop(String name) throws IOException {
    if (own != null) {
      Files.deleteIfExists(fileOf(name));
    }
  }

  /** The drafts of windows that ended without closing. Folders with none are cleared away. */
  public List<Path> abandoned() throws IOException {
    List<Path> drafts = new ArrayList<>();
    for (Path folder : entriesOf(root)) {
      if (isAbandoned(folder)) {
        drafts.addAll(draftsIn(folder));
        removeIfDone(folder);
      }
    }
    return drafts;
  }

  @Override
  public void close() throws IOException {
    if (own != null) {
      own.lock().close();
      removeIfDone(own.folder());
      own = null;
    }
  }

  private Path fileOf(String name) throws IOException {
    if (own != null && !Files.exists(own.folder().resolve(LOCK))) {
      // Somebody has tidied it away.
      close();
    }
    if (own == null) {
      // Only its owner can read a temporary folder. It is locked before it bears the lock's name.
      Path folder = Files.createTempDirectory(Files.createDirectories(root), "window-");
      Path claim = Files.createFile(folder.resolve("claim"));
      FileChannel lock = FileChannel.open(claim, StandardOpenOption.WRITE);
      lock.lock();
      Files.move(claim, folder.resolve(LOCK));
      own = new Own(folder, lock);
    }
    return own.folder().resolve(name + ".ipynb");
  }

  private boolean isAbandoned(Path folder) throws IOException {
    Path lock = folder.resolve(LOCK);
    // Closing any channel to its own lock would cost this process the lock.
    if ((own != null && own.folder().equals(folder)) || !Files.exists(lock)) {
      return false;
    }
    try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.WRITE)) {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
  }

  private static void removeIfDone(Path folder) throws IOException {
    if (draftsIn(folder).isEmpty()) {
      for (Path rest : entriesOf(folder)) {
        Files.deleteIfExists(rest);
      }
      Files.deleteIfExists(folder);
    }
  }

  private static List<Path> draftsIn(Path folder) throws IOException {
    return entriesOf(folder).stream().filter(NotebookFile::holdsOutputs).toList();
  }

  private static List<Path> entriesOf(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }
}

package dev.kindling.engine.disk;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A cluster's folder of temporary files. It is made with the first file, and removed at exit. Its
 * process holds a lock in it, by which a later one tells the folder of a killed kernel.
 */
public final class ScratchFolder implements AutoCloseable {
  private static final String PREFIX = "kindling-scratch-";
  private static final String LOCK = "lock";

  /** Trying a lock that this process holds would release it, so its folders are known by name. */
  private static final String OWN_PREFIX =
      PREFIX + Long.toHexString(new SplittableRandom().nextLong()) + "-";

  private final Map<Path, Thread> sweepers = new HashMap<>();
  private @Nullable Opened opened;
  private long files;
  private boolean closed;

  private record Opened(Path path, Closeable lock) {}

  /** Starts to remove what killed kernels left where files go now, unless that has been done. */
  public synchronized void sweep() {
    sweepers.computeIfAbsent(
        parent(), parent -> Thread.ofPlatform().daemon().start(() -> removeAbandoned(parent)));
  }

  /** A new, empty file. */
  public synchronized ScratchFile newFile() throws IOException {
    return new ScratchFile(Files.createFile(root().resolve("block-" + files++)));
  }

  /** The folder for the files that the user adds to a context. */
  public synchronized Path addedFiles() throws IOException {
    return Files.createDirectories(root().resolve("files"));
  }

  @Override
  public synchronized void close() {
    closed = true;
    try {
      if (opened != null) {
        opened.lock().close();
        delete(opened.path());
      }
      for (Thread sweeper : sweepers.values()) {
        sweeper.join();
      }
    } catch (IOException _) {
      // The next kernel removes what is left.
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /** Where temporary files go. Of a list of folders, which Spark takes too, it is the first. */
  static Path parent() {
    String folders = System.getProperty("spark.local.dir", System.getProperty("java.io.tmpdir"));
    return Path.of(folders.split(",", -1)[0].strip());
  }

  private Path root() throws IOException {
    if (closed) {
      throw new IOException("the cluster has been shut down");
    }
    if (opened == null) {
      sweep();
      opened = open();
      Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }
    return opened.path();
  }

  /** The lock gets its name only once it is held, so no sweep takes a new folder for a dead one. */
  private static Opened open() throws IOException {
    Path folder = Files.createTempDirectory(Files.createDirectories(parent()), OWN_PREFIX);
    Path draft = folder.resolve(LOCK + ".new");
    FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE);
    channel.tryLock();
    Files.move(draft, folder.resolve(LOCK));
    return new Opened(folder, channel);
  }

  private static void removeAbandoned(Path parent) {
    try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent, PREFIX + "*")) {
      for (Path folder : folders) {
        if (!folder.getFileName().toString().startsWith(OWN_PREFIX)
            && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
          deleteIfAbandoned(folder);
        }
      }
    } catch (IOException _) {
      // Where nothing can be listed, no kernel has left anything.
    }
  }

  private static void deleteIfAbandoned(Path folder) {
    try (FileChannel channel =
        FileChannel.open(folder.resolve(LOCK), WRITE, LinkOption.NOFOLLOW_LINKS)) {
      if (channel.tryLock() != null) {
        delete(folder);
      }
    } catch (IOException | IllegalStateException _) {
      // It is another user's, or another sweep has it.
    }
  }

  /** The lock goes last, so that a removal that is cut short is taken up again. */
  private static void delete(Path folder) throws IOException {
    try (DirectoryStream<Path> blocks = Files.newDirectoryStream(folder, "{block-*,files}")) {
      for (Path block : blocks) {
        Folders.delete(block);
      }
    }
    Files.deleteIfExists(folder.resolve(LOCK));
    Files.delete(folder);
  }
}

package dev.kindling.profile.log;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.ning.compress.lzf.LZFInputStream;
import com.ning.compress.lzf.impl.VanillaChunkDecoder;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.HexFormat;
import java.util.zip.GZIPInputStream;
import net.jpountz.lz4.LZ4BlockInputStream;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.xxhash.XXHashFactory;
import org.xerial.snappy.SnappyError;
import org.xerial.snappy.SnappyInputStream;

/** Undoes the compression of a log. Logs get renamed, so its first bytes say which one it has. */
final class Codecs {
  private static final int MAGIC_BYTES = 4;
  private static final int BUFFER_BYTES = 1 << 16;
  private static final int LARGEST_SNAPPY_CHUNK = 1 << 26;
  private static final int LZ4_CHECKSUM_SEED = 0x9747b28c;

  private Codecs() {}

  static InputStream decompress(InputStream stored) throws IOException {
    byte[] magic = stored.readNBytes(MAGIC_BYTES);
    var whole = new PushbackInputStream(stored, MAGIC_BYTES);
    whole.unread(magic);
    return switch (HexFormat.of().formatHex(magic)) {
      case "28b52ffd" -> new ZstdInputStreamNoFinalizer(whole);
      case "4c5a3442" -> lz4(whole);
      case "82534e41" -> new SnappyChunks(whole);

      case String start when start.startsWith("5a5600") || start.startsWith("5a5601") -> lzf(whole);
      case String start when start.startsWith("1f8b") -> new GZIPInputStream(whole, BUFFER_BYTES);
      default -> whole;
    };
  }

  /** An empty block ends a stream, and another stream may follow it. */
  private static InputStream lz4(InputStream stored) {
    return LZ4BlockInputStream.newBuilder()
        .withDecompressor(LZ4Factory.safeInstance().safeDecompressor())
        .withChecksum(
            XXHashFactory.safeInstance().newStreamingHash32(LZ4_CHECKSUM_SEED).asChecksum())
        .withStopOnEmptyBlock(false)
        .build(stored);
  }

  /** The default decoder uses Unsafe, of which the JVM warns. */
  private static InputStream lzf(InputStream stored) throws IOException {
    return new LZFInputStream(new VanillaChunkDecoder(), stored);
  }

  /**
   * Snappy would hold whole chunks back to fill a buffer, and lose them if the next is cut short.
   */
  private static final class SnappyChunks extends FilterInputStream {
    SnappyChunks(InputStream stored) throws IOException {
      super(new SnappyInputStream(stored, LARGEST_SNAPPY_CHUNK));
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      try {
        return in.read(bytes, offset, Math.min(length, Math.max(1, in.available())));
      } catch (SnappyError damage) {
        throw new IOException(damage.getMessage(), damage);
      }
    }
  }
}

package dev.kindling.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.engine.data.Records;
import dev.kindling.engine.serial.Copies;
import dev.kindling.engine.serial.JavaSerialization;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;

/**
 * The one form of Hadoop's sequence file that Spark saves objects in: uncompressed, with no keys,
 * and as each value a serialized array of records. A mark now and then lets a reader start midway.
 */
final class SequenceFile {
  static final byte[] HEADER = header();
  static final int MARK_BYTES = 16;

  /** Stands in place of an entry's length where a mark follows. */
  static final int MARK_FOLLOWS = -1;

  private static final int RECORDS_PER_ENTRY = 10;
  private static final int BYTES_BETWEEN_MARKS = 100 << 10;

  private SequenceFile() {}

  static void write(Iterator<?> records, OutputStream destination) throws IOException {
    var out = new DataOutputStream(destination);
    UUID unique = UUID.randomUUID();
    byte[] mark =
        ByteBuffer.allocate(MARK_BYTES)
            .putLong(unique.getMostSignificantBits())
            .putLong(unique.getLeastSignificantBits())
            .array();
    out.write(HEADER);
    out.write(mark);
    long sinceMark = out.size();
    Iterator<?> copies = Records.map(records, Copies::of);
    while (copies.hasNext()) {
      if (sinceMark >= BYTES_BETWEEN_MARKS) {
        out.writeInt(MARK_FOLLOWS);
        out.write(mark);
        sinceMark = 0;
      }
      byte[] value = JavaSerialization.toBytes(Records.take(copies, RECORDS_PER_ENTRY).toArray());
      int keyLength = 0;
      out.writeInt(Integer.BYTES + value.length);
      out.writeInt(keyLength);
      out.writeInt(value.length);
      out.write(value);
      sinceMark += 3L * Integer.BYTES + value.length;
    }
  }

  /** The version, the two class names after their lengths, no compression and no metadata. */
  private static byte[] header() {
    var header = new StringBuilder("SEQ\6");
    for (String type : List.of("NullWritable", "BytesWritable")) {
      String name = "org.apache.hadoop.io." + type;
      header.append((char) name.length()).append(name);
    }
    return header.append("\0".repeat(2 + Integer.BYTES)).toString().getBytes(UTF_8);
  }
}

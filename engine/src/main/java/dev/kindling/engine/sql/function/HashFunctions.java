package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.BINARY;
import static dev.kindling.engine.sql.function.Param.INT;

import dev.kindling.engine.sql.function.value.Murmur3Hash;
import dev.kindling.engine.sql.function.value.ValueHash;
import dev.kindling.engine.sql.function.value.XxHash64;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.MapOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.LongVector;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Hashes and checksums. */
final class HashFunctions extends Family {
  HashFunctions() {
    define("hash(value, ...)", "The 32-bit Murmur3 hash by which Spark partitions rows.")
        .takes(ANY)
        .repeating(ANY)
        .neverNull()
        .binds(call -> hash(call, Atomic.INT, new Murmur3Hash()));
    define("xxhash64(value, ...)", "The 64-bit xxHash.")
        .takes(ANY)
        .repeating(ANY)
        .neverNull()
        .binds(call -> hash(call, Atomic.LONG, new XxHash64()));
    define("md5(bytes)", "The MD5 digest, in hexadecimal.")
        .takes(BINARY)
        .rows(Atomic.STRING, args -> digest("MD5", args.bytes(0)));
    define("sha1(bytes)", "The SHA-1 digest, in hexadecimal.")
        .alias("sha")
        .takes(BINARY)
        .rows(Atomic.STRING, args -> digest("SHA-1", args.bytes(0)));
    define("sha2(bytes, bits)", "The SHA-2 digest of 224, 256, 384 or 512 bits, in hexadecimal.")
        .takes(BINARY, INT)
        .nullable()
        .rows(Atomic.STRING, HashFunctions::sha2);
    define("crc32(bytes)", "The CRC-32 checksum.")
        .takes(BINARY)
        .rows(Atomic.LONG, HashFunctions::crc32);
  }

  private static Expr hash(Call call, SqlType type, ValueHash hash) {
    if (call.types().stream().anyMatch(argument -> argument.contains(MapOf.class::isInstance))) {
      throw call.mismatch("HASH_MAP_TYPE", "equal maps may have different hashes");
    }
    return call.kernel(
        type,
        Kernels.ofBatch(
            arguments -> {
              var hashes = new long[arguments.size()];
              Arrays.fill(hashes, ValueHash.SEED);
              for (int column = 0; column < arguments.width(); column++) {
                hash.update(hashes, arguments.column(column));
              }
              return new LongVector(type, hashes, null);
            }));
  }

  private static String digest(String algorithm, byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance(algorithm).digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("This Java lacks " + algorithm, e);
    }
  }

  private static @Nullable Object sha2(Args args) {
    return switch (args.integer(1)) {
      case 0 -> digest("SHA-256", args.bytes(0));
      case 224, 256, 384, 512 -> digest("SHA-" + args.integer(1), args.bytes(0));
      default -> null;
    };
  }

  private static Object crc32(Args args) {
    var checksum = new CRC32();
    checksum.update(args.bytes(0));
    return checksum.getValue();
  }
}

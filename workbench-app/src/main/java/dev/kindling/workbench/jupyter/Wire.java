package dev.kindling.workbench.jupyter;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.kernel.io.Json;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.UUID;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Jupyter's messages as signed frames. */
final class Wire {
  static final String PROTOCOL_VERSION = "5.3";

  private static final byte[] DELIMITER = "<IDS|MSG>".getBytes(UTF_8);
  private static final String ALGORITHM = "HmacSHA256";

  /** The header, the parent's header, the metadata and the content. */
  private static final int SIGNED_FRAMES = 4;

  private static final int SIGNATURES_KEPT = 1 << 16;

  private final SecretKeySpec key;
  private final String session = UUID.randomUUID().toString();
  private final SequencedSet<String> seen = new LinkedHashSet<>();

  Wire(String key) {
    this.key = new SecretKeySpec(key.getBytes(UTF_8), ALGORITHM);
  }

  /** The message, unless it is malformed, wrongly signed, or has come before. */
  Optional<Request> decode(List<byte[]> frames) {
    List<byte[]> route =
        frames.stream().takeWhile(frame -> !Arrays.equals(frame, DELIMITER)).toList();
    int first = route.size() + 2;
    if (frames.size() < first + SIGNED_FRAMES) {
      return Optional.empty();
    }
    List<byte[]> signed = frames.subList(first, first + SIGNED_FRAMES);
    String signature = sign(signed);
    if (!MessageDigest.isEqual(signature.getBytes(UTF_8), frames.get(first - 1))
        || !isNew(signature)) {
      return Optional.empty();
    }
    try {
      List<JsonNode> parts = signed.stream().map(Json.MAPPER::readTree).toList();
      return Optional.of(new Request(route, parts.get(0), parts.get(2), parts.get(3)));
    } catch (JacksonException malformed) {
      return Optional.empty();
    }
  }

  List<byte[]> encode(List<byte[]> route, Request parent, String type, Object content) {
    Map<String, String> header =
        Map.of(
            "msg_id",
            UUID.randomUUID().toString(),
            "msg_type",
            type,
            "session",
            session,
            "username",
            "kindling",
            "date",
            Instant.now().truncatedTo(ChronoUnit.MICROS).toString(),
            "version",
            PROTOCOL_VERSION);
    // By way of a string, half of a surrogate pair becomes "?" and not a Python error.
    List<byte[]> signed =
        Stream.of(header, parent.header(), Map.of(), content)
            .map(part -> Json.MAPPER.writeValueAsString(part).getBytes(UTF_8))
            .toList();
    List<byte[]> frames = new ArrayList<>(route);
    frames.add(DELIMITER);
    frames.add(sign(signed).getBytes(UTF_8));
    frames.addAll(signed);
    return frames;
  }

  private synchronized boolean isNew(String signature) {
    if (seen.size() > SIGNATURES_KEPT) {
      seen.removeFirst();
    }
    return seen.add(signature);
  }

  private String sign(List<byte[]> frames) {
    try {
      Mac mac = Mac.getInstance(ALGORITHM);
      mac.init(key);
      frames.forEach(mac::update);
      return HexFormat.of().formatHex(mac.doFinal());
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JDK has " + ALGORITHM, e);
    }
  }
}

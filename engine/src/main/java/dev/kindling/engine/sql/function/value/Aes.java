package dev.kindling.engine.sql.function.value;

import dev.kindling.engine.sql.error.QueryException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Set;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** The modes of AES. An encrypted value starts with its initialization vector. */
public enum Aes {
  GCM("NONE", 12),
  CBC("PKCS", 16),
  ECB("PKCS", 0);

  private static final int TAG_BITS = 128;
  private static final SecureRandom RANDOM = new SecureRandom();

  private final String padding;
  private final int vectorLength;

  Aes(String padding, int vectorLength) {
    this.padding = padding;
    this.vectorLength = vectorLength;
  }

  public static Aes of(String mode, String padding) {
    return Arrays.stream(values())
        .filter(
            aes ->
                aes.name().equalsIgnoreCase(mode)
                    && (padding.equalsIgnoreCase("DEFAULT")
                        || aes.padding.equalsIgnoreCase(padding)))
        .findFirst()
        .orElseThrow(
            () ->
                QueryException.runtime(
                    "UNSUPPORTED_FEATURE.AES_MODE",
                    "AES has no mode " + mode + " with the padding " + padding + "."));
  }

  /** An empty vector is replaced by a random one. */
  public byte[] encrypt(byte[] input, byte[] key, byte[] givenVector, byte[] associated) {
    byte[] vector = givenVector;
    if (vector.length == 0) {
      vector = new byte[vectorLength];
      RANDOM.nextBytes(vector);
    } else if (this == ECB) {
      throw QueryException.runtime(
          "UNSUPPORTED_FEATURE.AES_MODE_IV", "ECB takes no initialization vector.");
    } else if (vector.length != vectorLength) {
      throw Failures.invalidParameter(
          "AES_IV_LENGTH", this + " needs an initialization vector of " + vectorLength + " bytes.");
    }
    byte[] encrypted = run(Cipher.ENCRYPT_MODE, input, key, vector, associated);
    return ByteBuffer.allocate(vectorLength + encrypted.length).put(vector).put(encrypted).array();
  }

  public byte[] decrypt(byte[] input, byte[] key, byte[] associated) {
    byte[] encrypted =
        Arrays.copyOfRange(input, Math.min(vectorLength, input.length), input.length);
    return run(Cipher.DECRYPT_MODE, encrypted, key, Arrays.copyOf(input, vectorLength), associated);
  }

  @SuppressWarnings("InsecureCryptoUsage") // The query chooses the mode.
  private byte[] run(int direction, byte[] input, byte[] key, byte[] vector, byte[] associated) {
    if (!Set.of(16, 24, 32).contains(key.length)) {
      throw Failures.invalidParameter(
          "AES_KEY_LENGTH", "A key has 16, 24 or 32 bytes, not " + key.length + ".");
    }
    if (this != GCM && associated.length > 0) {
      throw QueryException.runtime(
          "UNSUPPORTED_FEATURE.AES_MODE_AAD", "Only GCM takes associated data.");
    }
    try {
      Cipher cipher =
          Cipher.getInstance("AES/" + this + (this == GCM ? "/NoPadding" : "/PKCS5Padding"));
      var secret = new SecretKeySpec(key, "AES");
      switch (this) {
        case GCM -> {
          cipher.init(direction, secret, new GCMParameterSpec(TAG_BITS, vector));
          cipher.updateAAD(associated);
        }
        case CBC -> cipher.init(direction, secret, new IvParameterSpec(vector));
        case ECB -> cipher.init(direction, secret);
      }
      return cipher.doFinal(input);
    } catch (GeneralSecurityException e) {
      throw Failures.invalidParameter(
          "AES_CRYPTO_ERROR", "The key does not fit the value: " + e.getMessage());
    }
  }
}

package dev.kindling.kernel.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.kernel.setup.SetupException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Runs a short program that answers with fields, each ended by a NUL. */
final class Subprocess {
  private Subprocess() {}

  static List<String> fieldsFrom(List<String> command, Map<String, String> environment)
      throws SetupException, InterruptedException {
    try {
      Process process = new Invocation(command, environment).builder().start();
      process.getOutputStream().close();
      Future<byte[]> output = readAll(process.getInputStream());
      Future<byte[]> errors = readAll(process.getErrorStream());
      try {
        if (process.waitFor() != 0) {
          String reason =
              new String(errors.get(), UTF_8)
                  .lines()
                  .filter(line -> !Invocation.isEchoOfOptions(line))
                  .findFirst()
                  .orElse("it failed");
          throw new SetupException("Spark's configuration cannot be used: " + reason);
        }
        return List.of(new String(output.get(), UTF_8).split("\0"));
      } finally {
        process.destroy();
      }
    } catch (IOException | ExecutionException e) {
      throw new SetupException("Spark's configuration cannot be read: " + e.getMessage(), e);
    }
  }

  private static Future<byte[]> readAll(InputStream stream) {
    var reading = new FutureTask<>(stream::readAllBytes);
    Thread.ofPlatform().daemon().start(reading);
    return reading;
  }
}

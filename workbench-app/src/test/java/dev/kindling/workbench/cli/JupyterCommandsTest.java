package dev.kindling.workbench.cli;

import static dev.kindling.workbench.cli.Finished.kindling;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.kernel.io.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class JupyterCommandsTest {
  @TempDir Path folder;

  @Test
  void installedKernelKeepsItsEngine() {
    Finished installed = kindling("install-kernel", "--prefix", folder, "--master", "local[2]");
    JsonNode spec =
        Json.MAPPER.readTree(folder.resolve("share/jupyter/kernels/kindling-spark/kernel.json"));

    assertThat(installed.out()).contains("Kindling on Spark");
    assertThat(spec.path("argv").valueStream().map(JsonNode::stringValue))
        .endsWith("jupyter-kernel", "--master=local[2]", "{connection_file}");
  }

  @ParameterizedTest
  @CsvSource({"--name, ../up, is made of letters", "--engine, flink, the engines are"})
  void wrongCallInstallsNothing(String option, String value, String reason) {
    assertThat(kindling("install-kernel", "--prefix", folder, option, value).err())
        .contains(reason);
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {                                            | not valid JSON
          {"key": ""}                                  | anyone could run code
          {"key": "k", "transport": "ipc"}             | its transport is ipc
          {"key": "k", "signature_scheme": "hmac-md5"} | must be hmac-sha256
          {"key": "k"}                                 | no shell_port
          """)
  void unusableConnectionIsExplained(String json, String reason) throws IOException {
    Path file = Files.writeString(folder.resolve("connection.json"), json);
    Finished refused = kindling("jupyter-kernel", file, "--for-ipython");

    assertThat(refused.exitCode()).isEqualTo(ExitCode.WRONG_CALL);
    assertThat(refused.err()).contains(reason);
  }

  @Test
  void takenPortIsExplained() throws IOException {
    try (var taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      unusableConnectionIsExplained(
          "{\"key\": \"k\", \"shell_port\": " + taken.getLocalPort() + "}", "is in use");
    }
  }
}

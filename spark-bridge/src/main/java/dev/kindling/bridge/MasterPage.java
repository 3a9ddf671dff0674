package dev.kindling.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A standalone master's web UI, which tells what its own protocol does not. */
record MasterPage(String host, int port) {
  private static final Pattern VERSION =
      Pattern.compile("<span class=\"version[^>]*>(\\d+\\.\\d+\\.[\\w.-]+)<");
  private static final int PATIENCE_MILLIS = 1_500;
  private static final int MAX_BYTES = 1 << 22;

  /** The master's version, if the page can be had. */
  Optional<String> version() {
    return read("/")
        .flatMap(html -> VERSION.matcher(html).results().findFirst())
        .map(found -> found.group(1));
  }

  /** What the workers have to offer, if the application has been given none of it. */
  Optional<String> shortageFor(String applicationId) {
    return read("/json/")
        .map(JsonMapper.shared()::readTree)
        .flatMap(state -> shortage(state, applicationId));
  }

  private static Optional<String> shortage(JsonNode state, String applicationId) {
    List<String> offers =
        state
            .path("workers")
            .valueStream()
            .filter(worker -> worker.path("state").asString("").equals("ALIVE"))
            .map(
                worker ->
                    worker.path("coresfree") + " cores and " + worker.path("memoryfree") + " MB")
            .distinct()
            .limit(5)
            .toList();
    return state
        .path("activeapps")
        .valueStream()
        .filter(application -> application.path("id").asString("").equals(applicationId))
        .filter(application -> application.path("cores").asInt(0) == 0)
        .findFirst()
        .map(
            application ->
                offers.isEmpty()
                    ? "the master has no live workers"
                    : "one needs %s MB and a core, and what workers have free is %s"
                        .formatted(
                            application.path("memoryperexecutor"), String.join(", or ", offers)));
  }

  private Optional<String> read(String path) {
    try {
      URLConnection page =
          URI.create("http://" + host + ":" + port + path).toURL().openConnection(Proxy.NO_PROXY);
      page.setConnectTimeout(PATIENCE_MILLIS);
      page.setReadTimeout(PATIENCE_MILLIS);
      try (InputStream content = page.getInputStream()) {
        return Optional.of(new String(content.readNBytes(MAX_BYTES), UTF_8));
      }
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}

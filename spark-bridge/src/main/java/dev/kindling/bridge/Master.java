package dev.kindling.bridge;

import dev.kindling.api.engine.Causes;
import dev.kindling.api.engine.EngineException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Where Spark gets its executors. */
record Master(String url) {
  private static final String STANDALONE = "spark://";
  private static final int CONNECT_MILLIS = 8_000;

  static Master configured() {
    return new Master(System.getProperty("spark.master"));
  }

  boolean isInThisJvm() {
    return url.matches("local(\\[.*)?");
  }

  boolean isStandalone() {
    return url.startsWith(STANDALONE);
  }

  /** Spark would try for a minute, and then not say what was wrong. */
  void requireReachable() {
    if (!isStandalone()) {
      return;
    }
    List<String> addresses = List.of(url.substring(STANDALONE.length()).split(","));
    Set<String> reasons = new LinkedHashSet<>();
    for (String address : addresses) {
      int colon = address.lastIndexOf(':');
      try (var socket = new Socket()) {
        socket.connect(
            new InetSocketAddress(
                address.substring(0, colon), Integer.parseInt(address.substring(colon + 1))),
            CONNECT_MILLIS / addresses.size());
        return;
      } catch (UnknownHostException e) {
        reasons.add("no host is called " + e.getMessage());
      } catch (SocketTimeoutException e) {
        reasons.add("it does not answer");
      } catch (IOException | IllegalArgumentException e) {
        reasons.add(Causes.deepest(e).toLowerCase(Locale.ROOT));
      }
    }
    throw new EngineException(
        "Cannot reach the master " + url + ": " + String.join(", and ", reasons) + ".");
  }
}

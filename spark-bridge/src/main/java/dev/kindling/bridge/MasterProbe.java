package dev.kindling.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kindling.api.engine.Causes;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URLConnection;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.SecurityManager;
import org.apache.spark.SparkBuildInfo;
import org.apache.spark.SparkConf;
import org.apache.spark.deploy.master.MasterMessages;
import org.apache.spark.internal.config.package$;
import org.apache.spark.rpc.RpcAddress;
import org.apache.spark.rpc.RpcEnv;
import scala.Option;
import scala.reflect.ClassTag;

/** Finds out whether a standalone master of this Spark's version is at an address. */
final class MasterProbe {
  private static final Pattern VERSION_ON_PAGE =
      Pattern.compile("<span class=\"version[^>]*>(\\d+\\.\\d+\\.[\\w.-]+)<");
  private static final int PAGE_MILLIS = 1_500;
  private static final int PAGE_BYTES = 1 << 14;

  private final String host;
  private final int port;
  private final Duration patience;

  MasterProbe(String address, Duration patience) {
    int colon = address.lastIndexOf(':');
    host = address.substring(0, Math.max(0, colon));
    port = Integer.parseInt(address.substring(colon + 1));
    this.patience = patience;
  }

  /** What is in the way, in words that follow the master's name. */
  Optional<String> problem() {
    return connectionProblem().or(this::answerProblem);
  }

  private Optional<String> connectionProblem() {
    try (var socket = new Socket()) {
      socket.connect(new InetSocketAddress(host, port), (int) patience.toMillis());
      return Optional.empty();
    } catch (UnknownHostException e) {
      return Optional.of("no host is called " + host);
    } catch (SocketTimeoutException e) {
      return Optional.of("its host does not answer");
    } catch (IOException | IllegalArgumentException e) {
      return Optional.of(Causes.deepest(e).toLowerCase(Locale.ROOT));
    }
  }

  private Optional<String> answerProblem() {
    try {
      return versionAt(askForWebUiPort())
          .filter(theirs -> !releaseOf(theirs).equals(releaseOf(SparkBuildInfo.spark_version())))
          .map(theirs -> mismatch("Spark " + theirs));
    } catch (Exception e) {
      String cause = Causes.deepest(e);
      if (cause.contains("InvalidClassException") || cause.contains("serialVersionUID")) {
        return Optional.of(mismatch("another version of Spark"));
      }
      return Optional.of(
          "it does not answer as a Spark master does ("
              + cause
              + "). A master's port is usually 7077, and one with authentication needs"
              + " spark.authenticate and its secret");
    }
  }

  private int askForWebUiPort() {
    String seconds = patience.toSeconds() + "s";
    SparkConf conf =
        new SparkConf()
            .set("spark.rpc.lookupTimeout", seconds)
            .set("spark.rpc.askTimeout", seconds);
    var security =
        new SecurityManager(conf, Option.empty(), package$.MODULE$.AUTH_SECRET_FILE_DRIVER());
    // In client mode it listens on no port.
    RpcEnv rpc = RpcEnv.create("probe", "localhost", 0, conf, security, true);
    try {
      ClassTag<MasterMessages.BoundPortsResponse> answer =
          ClassTag.apply(MasterMessages.BoundPortsResponse.class);
      return rpc.setupEndpointRef(new RpcAddress(host, port), "Master")
          .askSync(MasterMessages.BoundPortsRequest$.MODULE$, answer)
          .webUIPort();
    } finally {
      rpc.shutdown();
    }
  }

  /** Only its web page tells a master's version. If that cannot be had, Spark gets to try. */
  private Optional<String> versionAt(int webUiPort) {
    try {
      URLConnection page =
          URI.create("http://" + host + ":" + webUiPort).toURL().openConnection(Proxy.NO_PROXY);
      page.setConnectTimeout(PAGE_MILLIS);
      page.setReadTimeout(PAGE_MILLIS);
      try (InputStream html = page.getInputStream()) {
        Matcher version = VERSION_ON_PAGE.matcher(new String(html.readNBytes(PAGE_BYTES), UTF_8));
        return version.results().map(found -> found.group(1)).findFirst();
      }
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private static String releaseOf(String version) {
    return version.replaceFirst("^(\\d+\\.\\d+).*", "$1");
  }

  static String mismatch(String theirs) {
    return "it runs "
        + theirs
        + ", and this kernel runs Spark "
        + SparkBuildInfo.spark_version()
        + ". Set SPARK_HOME to an installation of the cluster's version. If that is too old for"
        + " Java 25, submit the job as usual and open its event log";
  }
}

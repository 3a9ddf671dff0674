package dev.kindling.bridge;

import dev.kindling.api.engine.Causes;
import dev.kindling.api.engine.EngineException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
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
  private final String host;
  private final int port;
  private final Duration patience;

  MasterProbe(String address, Duration patience) {
    int colon = address.lastIndexOf(':');
    host = address.substring(0, Math.max(0, colon));
    port = Integer.parseInt(address.substring(colon + 1));
    this.patience = patience;
  }

  /**
   * The master's web UI, which may be out of reach.
   *
   * @throws EngineException with what is in the way, in words that follow the master's name
   */
  MasterPage require() {
    requireConnection();
    var page = new MasterPage(host, requireAnswer());
    Optional<String> other =
        page.version()
            .filter(theirs -> !releaseOf(theirs).equals(releaseOf(SparkBuildInfo.spark_version())));
    if (other.isPresent()) {
      throw new EngineException(mismatch("Spark " + other.get()));
    }
    return page;
  }

  private void requireConnection() {
    try (var socket = new Socket()) {
      socket.connect(new InetSocketAddress(host, port), (int) patience.toMillis());
    } catch (UnknownHostException e) {
      throw new EngineException("no host is called " + host, e);
    } catch (SocketTimeoutException e) {
      throw new EngineException("its host does not answer", e);
    } catch (IOException | IllegalArgumentException e) {
      throw new EngineException(Causes.deepest(e).toLowerCase(Locale.ROOT), e);
    }
  }

  private int requireAnswer() {
    try {
      return askForWebUiPort();
    } catch (Exception e) {
      String cause = Causes.deepest(e);
      if (cause.contains("InvalidClassException") || cause.contains("serialVersionUID")) {
        throw new EngineException(mismatch("another version of Spark"), e);
      }
      throw new EngineException(
          "it does not answer as a Spark master does ("
              + cause
              + "). A master's port is usually 7077, and one with authentication needs"
              + " spark.authenticate and its secret",
          e);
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

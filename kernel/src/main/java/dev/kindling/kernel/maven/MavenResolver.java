package dev.kindling.kernel.maven;

import dev.kindling.api.engine.Causes;
import dev.kindling.kernel.setup.Progress;
import dev.kindling.kernel.setup.SetupException;
import eu.maveniverse.maven.mima.context.Context;
import eu.maveniverse.maven.mima.context.ContextOverrides;
import eu.maveniverse.maven.mima.context.Runtimes;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.aether.ConfigurationProperties;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.graph.Exclusion;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.util.artifact.JavaScopes;
import org.eclipse.aether.util.graph.visitor.PreorderNodeListGenerator;
import org.eclipse.aether.util.repository.SimpleResolutionErrorPolicy;
import org.jspecify.annotations.Nullable;

/**
 * Finds jars as Maven would: in the local repository, or else through the mirrors, proxies and
 * logins of the user's settings.
 *
 * @param settings a file to use in place of {@code ~/.m2/settings.xml}
 */
public record MavenResolver(@Nullable Path settings, Consumer<Progress> listener) {
  private static final int CONNECT_MILLIS = 10_000;
  private static final int SILENCE_MILLIS = 20_000;

  /** The engine is there already, and a library that brought its own would fetch 300 MB. */
  private static final List<Exclusion> ENGINE =
      Stream.of("core", "catalyst", "sql", "mllib", "streaming", "graphx")
          .flatMap(module -> Stream.of("spark-" + module + "_2.12", "spark-" + module + "_2.13"))
          .map(artifact -> new Exclusion("org.apache.spark", artifact, "*", "*"))
          .toList();

  static {
    // The resolver's log is not wanted, and neither is a warning that it goes nowhere.
    System.setProperty("slf4j.internal.verbosity", "ERROR");
  }

  /** The jars of libraries for cells, with all that they need but Spark. */
  public List<Path> libraries(List<String> coordinates) throws SetupException {
    return resolve(String.join(", ", coordinates), coordinates, ENGINE);
  }

  /** The jars of these artifacts, with all that they need. The user knows them as the subject. */
  public List<Path> resolve(String subject, List<String> coordinates) throws SetupException {
    return resolve(subject, coordinates, List.of());
  }

  private List<Path> resolve(String subject, List<String> coordinates, List<Exclusion> exclusions)
      throws SetupException {
    if (settings != null && !Files.isRegularFile(settings)) {
      throw new SetupException(
          "Cannot get " + subject + ": there is no settings file " + settings + ".");
    }
    var downloads = new Downloads(subject, listener);
    try (Context maven = Runtimes.INSTANCE.getRuntime().create(overrides())) {
      var wanted = new CollectRequest().setRepositories(maven.remoteRepositories());
      for (String each : coordinates) {
        wanted.addDependency(
            new Dependency(new DefaultArtifact(each), JavaScopes.RUNTIME, false, exclusions));
      }
      RepositorySystemSession session = sessionOf(maven, downloads);
      DependencyNode root = maven.repositorySystem().collectDependencies(session, wanted).getRoot();
      downloads.expectJars((int) artifactsOf(root).filter(jar -> isAbsent(jar, session)).count());
      maven.repositorySystem().resolveDependencies(session, new DependencyRequest(root, null));
      return artifactsOf(root)
          .filter(artifact -> artifact.getExtension().equals("jar"))
          .map(artifact -> artifact.getFile().toPath())
          .toList();
    } catch (RepositoryException | RuntimeException e) {
      String cause = downloads.trouble().orElseGet(() -> Causes.deepest(e));
      throw new SetupException("Cannot get " + subject + ": " + cause + ".", e);
    }
  }

  private ContextOverrides overrides() {
    return ContextOverrides.create()
        .withUserSettings(true)
        .withUserSettingsXmlOverride(settings)
        .build();
  }

  /** A failure is not remembered, so that trying again does try again. */
  private static RepositorySystemSession sessionOf(Context maven, Downloads downloads) {
    return new DefaultRepositorySystemSession(maven.repositorySystemSession())
        .setTransferListener(downloads)
        .setResolutionErrorPolicy(new SimpleResolutionErrorPolicy(false, false))
        .setConfigProperty("aether.dependencyCollector.impl", "bf")
        .setConfigProperty(ConfigurationProperties.CONNECT_TIMEOUT, CONNECT_MILLIS)
        .setConfigProperty(ConfigurationProperties.REQUEST_TIMEOUT, SILENCE_MILLIS);
  }

  private static Stream<Artifact> artifactsOf(DependencyNode root) {
    var nodes = new PreorderNodeListGenerator();
    root.accept(nodes);
    return nodes.getArtifacts(true).stream();
  }

  private static boolean isAbsent(Artifact artifact, RepositorySystemSession session) {
    String path = session.getLocalRepositoryManager().getPathForLocalArtifact(artifact);
    return !new File(session.getLocalRepository().getBasedir(), path).exists();
  }
}

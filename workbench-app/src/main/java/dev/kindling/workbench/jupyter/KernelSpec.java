package dev.kindling.workbench.jupyter;

import dev.kindling.kernel.io.AtomicFile;
import dev.kindling.kernel.io.Json;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/**
 * What Jupyter must know to offer a kernel.
 *
 * @param arguments those of the {@code kindling} command, which the connection file will follow
 */
public record KernelSpec(String name, String displayName, List<String> arguments) {
  private static final String MAIN_CLASS = "dev.kindling.workbench.Kindling";

  /** Writes it into one of Jupyter's data folders, and gives the folder that it has there. */
  public Path installIn(Path dataFolder) throws IOException {
    ObjectNode json = Json.MAPPER.createObjectNode();
    var argv = json.putArray("argv");
    kindlingCommand().forEach(argv::add);
    arguments.forEach(argv::add);
    argv.add("{connection_file}");
    json.put("display_name", displayName).put("language", "java");
    // A signal would reach the process that holds the variables too, and end it.
    json.put("interrupt_mode", "message");
    // A desktop starts Jupyter without the shell's variables.
    json.putObject("env").put("JAVA_HOME", System.getProperty("java.home"));
    Path folder = Files.createDirectories(dataFolder.resolve("kernels").resolve(name));
    AtomicFile.write(folder.resolve("kernel.json"), Json.pretty(json));
    return folder;
  }

  /** Where Jupyter looks for this user's kernels. */
  public static Path usersDataFolder() {
    return usersDataFolder(
        System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
  }

  static Path usersDataFolder(String system, Path home, Map<String, String> environment) {
    Optional<Path> chosen = named("JUPYTER_DATA_DIR", environment);
    if (chosen.isPresent()) {
      return chosen.get();
    }
    if (system.startsWith("Mac")) {
      return home.resolve("Library/Jupyter");
    }
    Path data =
        system.startsWith("Windows")
            ? named("APPDATA", environment).orElse(home.resolve("AppData/Roaming"))
            : named("XDG_DATA_HOME", environment).orElse(home.resolve(".local/share"));
    return data.resolve("jupyter");
  }

  private static Optional<Path> named(String variable, Map<String, String> environment) {
    return Optional.ofNullable(environment.get(variable)).filter(it -> !it.isBlank()).map(Path::of);
  }

  /** The launcher, which outlasts the jars of one build, or without one this JVM's own command. */
  private static List<String> kindlingCommand() {
    String launcher = System.getProperty("kindling.launcher");
    if (launcher != null) {
      return List.of(launcher);
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Djava.awt.headless=true");
    System.getProperties().stringPropertyNames().stream()
        .filter(property -> property.startsWith("kindling."))
        .sorted()
        .forEach(property -> command.add("-D" + property + "=" + System.getProperty(property)));
    command.addAll(List.of("-cp", absoluteClassPath(), MAIN_CLASS));
    return command;
  }

  private static String absoluteClassPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(entry -> new File(entry).getAbsolutePath())
        .collect(Collectors.joining(File.pathSeparator));
  }
}

package dev.kindling.kernel.launch;

import dev.kindling.kernel.io.FileProblems;
import dev.kindling.kernel.setup.SetupException;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/** An installation's configuration: what its {@code spark-env.sh} exports, and its defaults. */
record SparkEnvironment(Map<String, String> variables, Path confFolder, Properties defaults) {

  static SparkEnvironment of(SparkHome home, Map<String, String> inherited)
      throws SetupException, InterruptedException {
    Path conf = Path.of(inherited.getOrDefault("SPARK_CONF_DIR", home.folder() + "/conf"));
    Map<String, String> variables = new HashMap<>(inherited);
    variables.put("SPARK_HOME", home.folder().toString());
    variables.putIfAbsent("SPARK_SCALA_VERSION", "2.13");
    Path script = conf.resolve("spark-env.sh");
    if (Files.isRegularFile(script)) {
      List<String> export =
          List.of("bash", "-c", "set -a; . \"$0\" >&2; env -0", script.toString());
      for (String variable : Subprocess.fieldsFrom(export, variables)) {
        String[] nameAndValue = variable.split("=", 2);
        variables.put(nameAndValue[0], nameAndValue[1]);
      }
    }
    return new SparkEnvironment(variables, conf, read(conf.resolve("spark-defaults.conf")));
  }

  Optional<String> defaultOf(String property) {
    return Optional.ofNullable(defaults.getProperty(property)).map(String::strip);
  }

  private static Properties read(Path file) throws SetupException {
    var properties = new Properties();
    if (Files.isRegularFile(file)) {
      try (Reader text = Files.newBufferedReader(file)) {
        properties.load(text);
      } catch (IOException e) {
        throw new SetupException("Cannot read " + file + ": " + FileProblems.explain(e) + ".", e);
      }
    }
    return properties;
  }
}

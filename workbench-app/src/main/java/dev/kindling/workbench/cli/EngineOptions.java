package dev.kindling.workbench.cli;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.client.KernelSession;
import dev.kindling.kernel.client.SessionListener;
import dev.kindling.kernel.launch.KernelCommand;
import dev.kindling.kernel.notebook.Notebook;
import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.kernel.setup.Setup;
import dev.kindling.kernel.setup.SetupException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a run happens. They overrule what a notebook says. */
final class EngineOptions {
  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description =
          "embedded or spark. Without it, the one that the opened notebook remembers, or embedded.")
  private @Nullable String engine;

  @Option(
      names = "--master",
      paramLabel = "URL",
      description = "Spark's master, such as local[4], spark://HOST:7077 or yarn.")
  private @Nullable String master;

  @Option(names = "--conf", paramLabel = "KEY=VALUE", description = "Sets a Spark property.")
  private List<String> properties = new ArrayList<>();

  /** The options as they were given, to be given again. */
  List<String> asArguments() {
    List<String> arguments = new ArrayList<>();
    if (engine != null) {
      arguments.add("--engine=" + engine);
    }
    if (master != null) {
      arguments.add("--master=" + master);
    }
    properties.forEach(property -> arguments.add("--conf=" + property));
    return arguments;
  }

  /** Starts sessions in the current folder, for cells that come from no file. */
  Function<SessionListener, KernelSession> sessionsHere() throws SetupException {
    Setup setup = setup();
    Path folder = Path.of("").toAbsolutePath();
    return news -> new KernelSession(KernelCommand.installed(), setup, folder, List.of(), news);
  }

  Setup setup() throws SetupException {
    return setupFor(Notebook.of(List.of()));
  }

  Setup setupFor(Notebook notebook) throws SetupException {
    try {
      Setup setup = engineFor(notebook);
      for (String property : properties) {
        String[] nameAndValue = property.split("=", 2);
        if (nameAndValue.length < 2) {
          throw new IllegalArgumentException("--conf takes KEY=VALUE, not \"" + property + "\"");
        }
        setup = setup.withProperty(nameAndValue[0], nameAndValue[1]);
      }
      return setup;
    } catch (IllegalArgumentException e) {
      throw new SetupException("Cannot run: " + e.getMessage() + ".", e);
    }
  }

  private Setup engineFor(Notebook notebook) {
    if (engine == null && master == null) {
      return Setup.of(notebook.engine());
    }
    EngineChoice named =
        EngineChoice.parse(
            requireNonNullElse(engine, "spark") + " " + requireNonNullElse(master, ""));
    boolean keepsMaster = named.spark() && named.master() == null && notebook.engine().spark();
    return Setup.pinnedTo(keepsMaster ? notebook.engine() : named);
  }
}

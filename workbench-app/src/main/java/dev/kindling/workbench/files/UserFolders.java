package dev.kindling.workbench.files;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the operating system wants an application's data and its settings. */
public record UserFolders(Path data, Path settings) {
  /** This user's, on this system. */
  public static UserFolders standard() {
    return of(
        System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
  }

  static UserFolders of(String system, Path home, Map<String, String> environment) {
    if (system.startsWith("Mac")) {
      Path support = home.resolve("Library/Application Support/Kindling");
      return new UserFolders(support, support);
    }
    if (system.startsWith("Windows")) {
      Path roaming = named(environment.get("APPDATA"), home.resolve("AppData/Roaming"));
      return new UserFolders(roaming.resolve("Kindling"), roaming.resolve("Kindling"));
    }
    return new UserFolders(
        named(environment.get("XDG_DATA_HOME"), home.resolve(".local/share")).resolve("kindling"),
        named(environment.get("XDG_CONFIG_HOME"), home.resolve(".config")).resolve("kindling"));
  }

  private static Path named(@Nullable String variable, Path otherwise) {
    return variable != null && Path.of(variable).isAbsolute() ? Path.of(variable) : otherwise;
  }
}

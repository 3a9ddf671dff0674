package dev.kindling.workbench.jupyter;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KernelSpecTest {
  @ParameterizedTest
  @CsvSource({
    "Linux,      OTHER,            home/.local/share/jupyter",
    "Linux,      XDG_DATA_HOME,    set/jupyter",
    "Mac OS X,   XDG_DATA_HOME,    home/Library/Jupyter",
    "Windows 11, APPDATA,          set/jupyter",
    "Windows 11, JUPYTER_DATA_DIR, set"
  })
  void findsTheFolderThatJupyterReads(String system, String variable, Path expected) {
    assertThat(KernelSpec.usersDataFolder(system, Path.of("home"), Map.of(variable, "set")))
        .isEqualTo(expected);
  }
}

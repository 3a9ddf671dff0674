package dev.kindling.workbench.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserFilesTest {
  @TempDir Path home;

  @Test
  void samplesAreCopiedButNeverOverTheUsersOwn() throws IOException {
    var samples = new Samples(Path.of("../sample-notebooks/notebooks"), home);
    Files.writeString(samples.welcome(), "mine");
    samples.copyMissing();

    assertThat(samples.welcome()).hasContent("mine");
    assertThat(samples.all()).allMatch(sample -> Files.exists(sample.file()));
    assertThat(home.resolve("data")).isNotEmptyDirectory();
  }

  @Test
  void foldersFollowTheSystemsConventions() {
    Map<String, String> environment =
        Map.of("XDG_DATA_HOME", home.resolve("d").toString(), "XDG_CONFIG_HOME", "relative");
    assertThat(UserFolders.of("Linux", home, environment))
        .isEqualTo(new UserFolders(home.resolve("d/kindling"), home.resolve(".config/kindling")));
    assertThat(UserFolders.of("Mac OS X", home, environment).data())
        .isEqualTo(home.resolve("Library/Application Support/Kindling"));
    assertThat(UserFolders.of("Windows 11", home, environment).data())
        .isEqualTo(home.resolve("AppData/Roaming/Kindling"));
  }

  @Test
  void twoWindowsKeepEachOthersSettings() throws IOException {
    var one = new Settings(home.resolve("settings"));
    var other = new Settings(home.resolve("settings"));
    one.change(values -> values.setProperty("theme", "dark"));
    other.change(values -> values.setProperty("recent.0", "C:\\données\\数据.ipynb"));

    assertThat(one.read())
        .containsOnly(Map.entry("theme", "dark"), Map.entry("recent.0", "C:\\données\\数据.ipynb"));
  }
}

package dev.kindling.profile.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.profile.event.CallSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceFolderTest {
  @TempDir Path folder;

  private Optional<String> find(String file, int line) throws IOException {
    return SourceFolder.of(folder.resolve("project"))
        .lineAt(new CallSite(file, file, line))
        .map(SourceLine::text);
  }

  private void write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
  }

  @Test
  void namesakesAreToldApartOrNotLinked() throws IOException {
    write("project/a/job.py", "first\n");
    write("project/b/job.py", "second\n  longer\n");
    assertThat(find("/app/b/job.py", 1)).hasValue("second");
    assertThat(find("job.py", 2)).hasValue("longer");
    assertThat(find("job.py", 1)).isEmpty();
    assertThat(find("job.py", 3)).isEmpty();
  }

  @Test
  void nothingOutsideTheFolderIsRead() throws IOException {
    write("project/Job.java", "inside");
    write("Other.java", "outside");
    assertThat(find("Job.java", 1)).hasValue("inside");
    assertThat(find("../Other.java", 1)).isEmpty();
    assertThat(find(folder.resolve("Other.java").toString(), 1)).isEmpty();
  }
}

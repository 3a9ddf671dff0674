package dev.kindling.profile.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kindling.profile.report.ProfileReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Real logs of other people's applications, where a copy lies beside the repository. */
class PublicLogsIT {
  private static final Path LOGS = Path.of("../../shared/public/event-logs");

  @Test
  void totalsAreThoseCountedFromTheRawEvents() throws Exception {
    assumeTrue(Files.isDirectory(LOGS));
    List<String> rows = Files.readAllLines(LOGS.resolve("expected.tsv"));
    assertThat(rows).hasSizeGreaterThan(1).startsWith("log\tjobs\ttasks\tshuffleWriteBytes");
    for (String row : rows.subList(1, rows.size())) {
      String name = row.substring(0, row.indexOf('\t'));
      ProfileReport report = EventLogs.read(LOGS.resolve(name));
      assertThat(
              name
                  + "\t"
                  + report.jobs()
                  + "\t"
                  + report.tasks()
                  + "\t"
                  + report.shuffleWriteBytes())
          .isEqualTo(row);
    }
  }
}

package dev.kindling.workbench.jupyter;

import dev.kindling.kernel.client.CellRun;
import dev.kindling.profile.finding.Finding;
import dev.kindling.visualizers.facts.FindingText;
import dev.kindling.visualizers.picture.JobsPicture;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The picture of a cell's jobs: one display, which is updated while they run. */
final class LivePicture {
  private static final Duration SHORTEST_PAUSE = Duration.ofMillis(250);

  /** Drawing competes with the job for cores, so it rests this many times as long as it works. */
  private static final int REST_FACTOR = 4;

  private final Publisher publisher;
  private final String displayId = UUID.randomUUID().toString();
  private @Nullable JobsPicture shown;
  private long nextFrame = System.nanoTime() + SHORTEST_PAUSE.toNanos();

  LivePicture(Publisher publisher) {
    this.publisher = publisher;
  }

  void show(JobsPicture picture, CellRun.State state) {
    boolean last = state != CellRun.State.RUNNING;
    long start = System.nanoTime();
    if (!last && (start - nextFrame < 0 || picture.equals(shown))) {
      return;
    }
    ObjectNode content = last ? DisplayData.of(picture) : DisplayData.frameOf(picture);
    content.putObject("transient").put("display_id", displayId);
    publisher.publish(shown == null ? "display_data" : "update_display_data", content);
    shown = picture;
    long end = System.nanoTime();
    nextFrame = end + Math.max(SHORTEST_PAUSE.toNanos(), REST_FACTOR * (end - start));
    if (last) {
      tellFindings(picture);
    }
  }

  /** The drawing does not hold them. */
  private void tellFindings(JobsPicture picture) {
    for (Finding finding : picture.findings()) {
      String text = String.join("\n", FindingText.inFull(finding));
      publisher.publish("stream", Map.of("name", "stderr", "text", text + "\n"));
    }
  }
}

package dev.kindling.visualizers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.visualizers.drawing.Drawing;
import dev.kindling.visualizers.drawing.Hit;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Reads a drawing as a person would: by its text and by pointing at it. */
record Look(Drawing drawing) {
  List<String> texts() {
    return drawing.captions().stream().map(Drawing.Caption::text).toList();
  }

  String prose() {
    return String.join(" ", texts());
  }

  Hit hover(String text) {
    Rectangle2D box = drawing.captions().get(texts().indexOf(text)).bounds();
    return drawing.hitAt(box.getCenterX(), box.getCenterY()).orElseThrow();
  }

  /** All text lies within the width asked for, and none on other text. */
  void assertLegible(double width) {
    assertThat(drawing.width()).isEqualTo(width);
    var page = new Rectangle2D.Double(-1, -1, width + 2, drawing.height() + 2);
    List<Drawing.Caption> captions = drawing.captions();
    assertThat(captions).isNotEmpty().allMatch(caption -> page.contains(caption.bounds()));
    for (int i = 0; i < captions.size(); i++) {
      Drawing.Caption one = captions.get(i);
      assertThat(captions.subList(0, i))
          .as("under %s", one)
          .noneMatch(other -> other.bounds().intersects(one.bounds()));
    }
  }
}

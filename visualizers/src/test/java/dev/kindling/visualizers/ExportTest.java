package dev.kindling.visualizers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindling.visualizers.drawing.Drawing;
import dev.kindling.visualizers.picture.LineagePicture;
import dev.kindling.visualizers.picture.PartitionsPicture;
import dev.kindling.visualizers.style.Theme;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

class ExportTest {
  private static Drawing chip(String text) {
    return Drawings.of(new PartitionsPicture(List.of(1L), List.of(List.of(text))), Theme.DARK, 400);
  }

  private static Document parsed(Drawing drawing) throws Exception {
    String svg = Export.svg(drawing);
    assertThat(svg).doesNotContain("<!DOCTYPE");
    var bytes = new ByteArrayInputStream(svg.getBytes(UTF_8));
    return DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(bytes);
  }

  @Test
  void markupInARecordStaysText() throws Exception {
    Document svg = parsed(chip("<script>&\0]]>😀"));

    assertThat(svg.getElementsByTagName("script").getLength()).isZero();
    assertThat(svg.getDocumentElement().getTextContent()).contains("<script>&\\" + "u0000]]>😀");
  }

  @Property(seed = "7", tries = 40)
  void anyTextGivesValidXml(@ForAll @Size(max = 8) char[] text) throws Exception {
    assertThat(parsed(chip(new String(text))).getDocumentElement().getTextContent()).contains("P0");
  }

  @Test
  void aPngIsTwiceTheSizeOnTheThemesBackground() throws IOException {
    Drawing drawing = chip("a");
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(Export.png(drawing)));

    assertThat(image.getWidth()).isEqualTo(2 * (400 + 24));
    assertThat(image.getRGB(0, 0)).isEqualTo(drawing.background().getRGB());
  }

  @Test
  void aHugePngIsScaledDown() throws IOException {
    byte[] png = Export.png(Drawings.of(new LineagePicture(Plans.pageRank(50)), Theme.LIGHT, 840));
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));

    assertThat(image.getWidth() * image.getHeight())
        .isBetween(Export.MAX_PIXELS / 2, Export.MAX_PIXELS);
  }
}

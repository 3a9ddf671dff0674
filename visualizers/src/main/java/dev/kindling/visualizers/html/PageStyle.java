package dev.kindling.visualizers.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.kindling.visualizers.style.Role;
import dev.kindling.visualizers.style.Theme;
import dev.kindling.visualizers.style.Typeface;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Base64;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The page's style sheet, with the fonts in which its pictures were measured. */
public final class PageStyle {
  private PageStyle() {}

  public static String css() {
    String colours =
        Stream.of(Role.values())
            .map(
                role ->
                    "--%s: #%06x;"
                        .formatted(
                            role.name().toLowerCase(Locale.ROOT),
                            role.in(Theme.LIGHT).getRGB() & 0xffffff))
            .collect(Collectors.joining(" "));
    return String.join(
        "\n",
        fontFace("Inter", "normal", Typeface.REGULAR),
        fontFace("Inter", "bold", Typeface.BOLD),
        fontFace("JetBrains Mono", "normal", Typeface.MONO),
        ":root { " + colours + " }",
        new String(read(requireNonNull(PageStyle.class.getResource("report.css"))), UTF_8));
  }

  private static String fontFace(String family, String weight, Typeface face) {
    return "@font-face { font-family: '%s'; font-weight: %s; src: url(data:font/sfnt;base64,%s); }"
        .formatted(family, weight, Base64.getEncoder().encodeToString(read(face.url())));
  }

  private static byte[] read(URL resource) {
    try (InputStream in = resource.openStream()) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.kindling.workbench.export;

import java.util.Optional;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.safety.Cleaner;
import org.jsoup.safety.Safelist;

/** Keeps the text, tables, links and embedded images of another tool's HTML, and nothing else. */
final class ForeignHtml {
  private static final Safelist HARMLESS =
      Safelist.relaxed()
          .addTags("details", "summary", "hr")
          .addProtocols("img", "src", "data")
          .removeProtocols("img", "src", "http", "https");

  private ForeignHtml() {}

  /** What is left of it, unless that shows nothing, as when a script was to draw it. */
  static Optional<String> cleaned(String html) {
    Document page = new Cleaner(HARMLESS).clean(Jsoup.parseBodyFragment(html));
    page.outputSettings().prettyPrint(false);
    Element body = page.body();
    body.select("img:not([src^=data:image/])").remove();
    boolean showsAnything = body.hasText() || body.selectFirst("img") != null;
    return showsAnything ? Optional.of(body.html()) : Optional.empty();
  }
}

package dev.kindling.kernel.lookup;

import static java.util.Objects.requireNonNullElse;

import com.sun.source.doctree.DeprecatedTree;
import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.DocTree;
import com.sun.source.doctree.EndElementTree;
import com.sun.source.doctree.EntityTree;
import com.sun.source.doctree.LinkTree;
import com.sun.source.doctree.ParamTree;
import com.sun.source.doctree.RawTextTree;
import com.sun.source.doctree.ReferenceTree;
import com.sun.source.doctree.ReturnTree;
import com.sun.source.doctree.SnippetTree;
import com.sun.source.doctree.StartElementTree;
import com.sun.source.doctree.TextTree;
import com.sun.source.doctree.ThrowsTree;
import com.sun.source.util.DocTreeScanner;
import com.sun.source.util.DocTrees;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a Javadoc comment as plain text, with one line for each paragraph. */
final class JavadocText extends DocTreeScanner<@Nullable Void, @Nullable Void> {
  private static final Map<String, String> BREAKS =
      Map.of(
          "p",
          "\n\n",
          "pre",
          "\n\n",
          "blockquote",
          "\n\n",
          "h2",
          "\n\n",
          "li",
          "\n- ",
          "br",
          "\n",
          "tr",
          "\n");

  private final DocTrees trees;
  private final StringBuilder text = new StringBuilder();
  private boolean keepsLines;

  private JavadocText(DocTrees trees) {
    this.trees = trees;
  }

  static String of(@Nullable DocCommentTree comment, DocTrees trees) {
    if (comment == null) {
      return "";
    }
    var writer = new JavadocText(trees);
    writer.scan(comment.getFullBody(), null);
    writer.text.append('\n');
    comment.getBlockTags().forEach(writer::writeTag);
    return writer.text.toString().replaceAll("(?m) +$", "").replaceAll("\\n{3,}", "\n\n").strip();
  }

  /** Authors, versions and cross-references are left out. */
  private void writeTag(DocTree tag) {
    switch (tag) {
      case ParamTree parameter when !parameter.isTypeParameter() ->
          writeLine(parameter.getName() + ": ", parameter.getDescription());
      case ReturnTree result -> writeLine("Returns ", result.getDescription());
      case ThrowsTree thrown ->
          writeLine("Throws " + thrown.getExceptionName() + " ", thrown.getDescription());
      case DeprecatedTree note -> writeLine("Deprecated. ", note.getBody());
      default -> {}
    }
  }

  private void writeLine(String label, List<? extends DocTree> words) {
    text.append('\n').append(label);
    scan(words, null);
  }

  @Override
  public @Nullable Void scan(@Nullable DocTree part, @Nullable Void unused) {
    switch (part) {
      case TextTree words -> write(words.getBody());
      case RawTextTree markdown -> text.append(markdown.getContent());
      case EntityTree entity -> write(requireNonNullElse(trees.getCharacters(entity), ""));
      case LinkTree link when !link.getLabel().isEmpty() -> scan(link.getLabel(), null);
      case ReferenceTree name ->
          write(name.getSignature().replaceFirst("^#", "").replace('#', '.'));
      case ReturnTree inline -> writeLine("Returns ", inline.getDescription());
      case SnippetTree code -> text.append("\n\n").append(code.getBody()).append('\n');
      case StartElementTree element -> start(element.getName().toString().toLowerCase(Locale.ROOT));
      case EndElementTree element when element.getName().toString().equalsIgnoreCase("pre") -> {
        keepsLines = false;
        text.append("\n\n");
      }
      case null, default -> super.scan(part, null);
    }
    return null;
  }

  private void start(String element) {
    keepsLines |= element.equals("pre");
    text.append(BREAKS.getOrDefault(element, ""));
  }

  private void write(String words) {
    String flowing = words.replaceAll("\\s+", " ");
    boolean startsLine = text.isEmpty() || text.charAt(text.length() - 1) == '\n';
    if (keepsLines) {
      text.append(words);
    } else {
      text.append(startsLine ? flowing.stripLeading() : flowing);
    }
  }
}

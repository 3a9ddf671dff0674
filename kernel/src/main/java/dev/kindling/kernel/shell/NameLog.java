package dev.kindling.kernel.shell;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.assist.Names;
import dev.kindling.kernel.source.Declaration;
import dev.kindling.kernel.source.Identifiers;
import dev.kindling.kernel.source.JavaText;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.TypeDeclSnippet;
import jdk.jshell.VarSnippet;

/** Notes what one run of a cell takes from other cells and leaves for them, by reading its text. */
public final class NameLog {
  private static final String NAME = "(" + Identifiers.NAME + ")";
  private static final Pattern ASSIGNED =
      Pattern.compile(
          "(?<![.\\p{javaJavaIdentifierPart}])"
              + NAME
              + "\\s*+(?:(?:[-+*/%&|^]|<<|>>>?)?=(?!=)|\\+\\+|--)|(?:\\+\\+|--)"
              + NAME);
  private static final Pattern VIEW_MADE =
      Pattern.compile(
          "\\b(?:create\\w*TempView|drop\\w*TempView|saveAsTable|insertInto)\\s*\\(\\s*\"([^\"]+)\"");
  private static final Pattern READS_VIEWS = Pattern.compile("\\.\\s*(?:sql|table)\\s*\\(");
  private static final Pattern SQL_MAKES =
      Pattern.compile(
          "(?i)\\b(?:(?:CREATE|DROP)\\s+(?:(?:OR|REPLACE|GLOBAL|TEMP|TEMPORARY)\\s+)*+(?:VIEW|TABLE)\\s+(?:IF\\s+(?:NOT\\s+)?EXISTS\\s+)?"
              + "|INSERT\\s+(?:INTO|OVERWRITE)\\s+(?:TABLE\\s+)?)(?:\\w+\\.)*`?(\\w+)");
  private static final Pattern WORD = Pattern.compile("\\w+");

  private final Map<String, List<Declaration>> before;
  private final Set<String> views;
  private final Set<String> used = new TreeSet<>();
  private final Set<String> defined = new TreeSet<>();

  /**
   * A log of nothing yet.
   *
   * @param views those that cells have made, to which this one's are added
   */
  public NameLog(List<Declaration> inForce, Set<String> views) {
    before = inForce.stream().collect(Collectors.groupingBy(Declaration::name));
    this.views = views;
  }

  void ranJava(String source, List<Snippet> snippets) {
    Set<String> outside = Identifiers.takenFromOutside(source);
    Set<String> declared = new HashSet<>();
    for (Snippet snippet : snippets) {
      if (snippet instanceof DeclarationSnippet named && !isTemporary(named)) {
        declared.add(named.name());
        if (!(named instanceof VarSnippet && readsOldValue(source, named.name()))) {
          outside.remove(named.name());
        }
      }
    }
    outside.forEach(this::use);
    noteViewsIn(source);
    defined.addAll(declared);
    // A method's or a type's assignments are made when it is called.
    if (snippets.stream()
        .noneMatch(each -> each instanceof MethodSnippet || each instanceof TypeDeclSnippet)) {
      ASSIGNED
          .matcher(JavaText.codeOnly(source))
          .results()
          .map(found -> requireNonNullElse(found.group(1), found.group(2)))
          .filter(name -> outside.contains(name) && before.containsKey(name))
          .forEach(defined::add);
    }
  }

  /** Notes a statement of SQL, or Java that holds some. */
  public void ranSql(String text) {
    Matcher made = SQL_MAKES.matcher(text);
    WORD.matcher(made.replaceAll(" "))
        .results()
        .map(word -> Names.ofView(word.group()))
        .filter(view -> views.contains(view) && !defined.contains(view))
        .forEach(used::add);
    defineViews(made.reset());
  }

  /** What has been noted. */
  public Names names() {
    return new Names(used, defined);
  }

  private void noteViewsIn(String java) {
    if (READS_VIEWS.matcher(java).find()) {
      ranSql(literalsOf(java));
    }
    defineViews(VIEW_MADE.matcher(java));
  }

  private void defineViews(Matcher made) {
    while (made.find()) {
      String view = Names.ofView(made.group(1));
      views.add(view);
      defined.add(view);
    }
  }

  /** To call a method is to use what it uses. */
  private void use(String name) {
    if (before.containsKey(name) && !defined.contains(name) && used.add(name)) {
      before
          .get(name)
          .forEach(each -> Identifiers.takenFromOutside(each.java()).forEach(this::use));
    }
  }

  private static String literalsOf(String java) {
    String code = JavaText.codeOnly(java);
    var literals = new StringBuilder();
    for (int i = 0; i < java.length(); i++) {
      literals.append(code.charAt(i) == ' ' ? java.charAt(i) : ' ');
    }
    return literals.toString().replace("\\n", " ");
  }

  private static boolean readsOldValue(String declaration, String name) {
    int initializer = declaration.indexOf('=');
    return initializer > 0
        && Identifiers.takenFromOutside(declaration.substring(initializer)).contains(name);
  }

  private static boolean isTemporary(Snippet snippet) {
    return snippet.subKind() == Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND;
  }
}

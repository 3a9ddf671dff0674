package dev.kindling.kernel.server;

import dev.kindling.api.engine.Engine;
import dev.kindling.api.engine.Frame;
import dev.kindling.kernel.assist.Completion;
import dev.kindling.kernel.assist.Completions;
import dev.kindling.kernel.magic.SqlCell;
import dev.kindling.kernel.magic.SqlText;
import dev.kindling.kernel.magic.SqlText.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Suggests tables, columns, functions and keywords. It asks the engine in SQL, and changes nothing.
 */
final class SqlCompleter {
  private static final int MAX_MATCHES = 200;
  private static final int MOST_NAMES = 5_000;
  private static final Set<String> BEFORE_A_TABLE =
      Set.of("FROM", "JOIN", "INTO", "TABLE", "VIEW", "DESCRIBE");
  private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z_]\\w*");

  private final Engine engine;

  /** A table that a statement reads, and what it is called there. */
  private record Source(String table, String alias) {}

  SqlCompleter(Engine engine) {
    this.engine = engine;
  }

  Completions complete(SqlCell cell, int cursor) {
    SqlCell.Statement statement = cell.statementAt(cursor);
    int at = cursor - statement.start();
    List<Token> before = new ArrayList<>(SqlText.tokens(statement.text().substring(0, at), 0));
    String typed = "";
    if (!before.isEmpty()
        && before.getLast().end() == at
        && before.getLast().kind() != SqlText.Kind.SYMBOL) {
      if (before.getLast().kind() != SqlText.Kind.NAME) {
        return Completions.none(cursor);
      }
      typed = before.removeLast().text();
    }
    String prefix = typed;
    List<Completion> matches =
        candidates(before.reversed(), sourcesIn(statement.words()))
            .filter(match -> match.text().regionMatches(true, 0, prefix, 0, prefix.length()))
            .distinct()
            .limit(MAX_MATCHES)
            .toList();
    return new Completions(matches, cursor - typed.length(), cursor);
  }

  private Stream<Completion> candidates(List<Token> nearestFirst, List<Source> sources) {
    if (nearestFirst.size() > 1 && nearestFirst.getFirst().is(".")) {
      Token owner = nearestFirst.get(1);
      if (nearestFirst.size() > 2 && expectsTable(nearestFirst.get(2))) {
        return tables("SHOW TABLES IN " + owner.text());
      }
      return sources.stream().filter(source -> owner.is(source.alias())).flatMap(this::columnsOf);
    }
    if (!nearestFirst.isEmpty() && expectsTable(nearestFirst.getFirst())) {
      return tables("SHOW TABLES");
    }
    Stream<Completion> functions =
        names("SHOW FUNCTIONS", 0)
            .filter(PLAIN_NAME.asMatchPredicate())
            .map(name -> new Completion(name, Completion.Kind.METHOD, "function"));
    return Stream.of(
            sources.stream().flatMap(this::columnsOf),
            SqlText.KEYWORDS.stream()
                .map(word -> new Completion(word, Completion.Kind.KEYWORD, "")),
            tables("SHOW TABLES"),
            functions)
        .flatMap(names -> names);
  }

  private static boolean expectsTable(Token before) {
    return BEFORE_A_TABLE.contains(before.text().toUpperCase(Locale.ROOT));
  }

  private static List<Source> sourcesIn(List<Token> words) {
    List<Source> sources = new ArrayList<>();
    Deque<Token> rest = new ArrayDeque<>(words);
    while (!rest.isEmpty()) {
      boolean more = expectsTable(rest.pop());
      while (more && startsWithName(rest)) {
        sources.add(takeSource(rest));
        more = take(rest, ",");
      }
    }
    return sources;
  }

  private static Source takeSource(Deque<Token> rest) {
    List<String> parts = new ArrayList<>(List.of(rest.pop().text()));
    while (take(rest, ".") && startsWithName(rest)) {
      parts.add(rest.pop().text());
    }
    take(rest, "AS");
    return new Source(
        String.join(".", parts), startsWithName(rest) ? rest.pop().text() : parts.getLast());
  }

  private static boolean startsWithName(Deque<Token> rest) {
    return !rest.isEmpty()
        && rest.getFirst().kind() == SqlText.Kind.NAME
        && !rest.getFirst().isKeyword();
  }

  private static boolean take(Deque<Token> rest, String word) {
    boolean found = !rest.isEmpty() && rest.getFirst().is(word);
    if (found) {
      rest.pop();
    }
    return found;
  }

  private Stream<Completion> columnsOf(Source source) {
    return ask("SELECT * FROM " + source.table(), Frame::fields)
        .map(field -> new Completion(quoted(field.name()), Completion.Kind.FIELD, field.type()));
  }

  private Stream<Completion> tables(String listing) {
    return names(listing, 1)
        .map(name -> new Completion(quoted(name), Completion.Kind.TYPE, "table"));
  }

  private Stream<String> names(String listing, int column) {
    return ask(listing, frame -> frame.rows(List.of(), 0, MOST_NAMES))
        .map(row -> String.valueOf(row.get(column)));
  }

  /** Completion is no reason to start Spark, and what is half typed may name no table. */
  private <T> Stream<T> ask(String query, Function<Frame, List<T>> part) {
    try {
      return engine.isConnected() ? part.apply(engine.sql(query)).stream() : Stream.empty();
    } catch (Exception _) {
      return Stream.empty();
    }
  }

  private static String quoted(String name) {
    return PLAIN_NAME.matcher(name).matches() ? name : "`" + name.replace("`", "``") + "`";
  }
}

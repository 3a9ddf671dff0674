package dev.kindling.engine.sql.session;

import static java.util.stream.Collectors.joining;

import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.execution.QueryRun;
import dev.kindling.engine.sql.optimizer.Optimized;
import dev.kindling.engine.sql.optimizer.Optimizer;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.settings.SqlSettings;
import dev.kindling.engine.sql.syntax.ParsedPlan;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.vector.Rows;
import java.time.Instant;
import java.util.Iterator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One query through its stages. Each is made when it is first asked for, and then kept. */
public final class Query {
  private final Session session;
  private final Relation written;
  private final Relation.Analyzed analyzed;
  private @Nullable Planned planned;

  private record Planned(Optimized optimized, QueryRun run) {}

  Query(Session session, Relation written, Relation.Analyzed analyzed) {
    this.session = session;
    this.written = written;
    this.analyzed = analyzed;
  }

  public Session session() {
    return session;
  }

  public ParsedPlan parsed() {
    return ParsedPlan.of(written);
  }

  public Relation.Analyzed analyzed() {
    return analyzed;
  }

  public Struct schema() {
    return Attribute.schemaOf(analyzed.columns());
  }

  public Optimized optimized() {
    return planned().optimized();
  }

  public QueryRun run() {
    return planned().run();
  }

  /** All rows, boxed. */
  public Iterator<@Nullable Object[]> collect(Call action) {
    return Rows.of(Session.withinDepth(() -> run().collect(action)).iterator());
  }

  /** The plans that Spark prints in this mode. */
  public String explain(String mode) {
    return switch (mode.strip().toLowerCase(Locale.ROOT)) {
      case "simple" -> physical(false) + "\n";
      case "formatted" -> physical(true) + "\n";
      case "extended" -> logical() + physical(false);
      case "cost", "codegen" -> throw QueryException.notEmbedded("the explain mode " + mode);
      default ->
          throw new IllegalArgumentException(
              "There is no explain mode "
                  + mode
                  + ". The modes are simple, extended and formatted.");
    };
  }

  private String physical(boolean formatted) {
    return "== Physical Plan ==\n" + run().explain(formatted);
  }

  private String logical() {
    String columns =
        analyzed.columns().stream()
            .map(column -> column.name() + ": " + column.type().simpleName())
            .collect(joining(", "));
    return "== Parsed Logical Plan ==\n"
        + parsed().treeString()
        + "\n== Analyzed Logical Plan ==\n"
        + columns
        + "\n"
        + analyzed.trimmed().treeString()
        + "\n== Optimized Logical Plan ==\n"
        + optimized().plan().treeString()
        + "\n";
  }

  private synchronized Planned planned() {
    if (planned == null) {
      planned = Session.withinDepth(this::plan);
    }
    return planned;
  }

  private Planned plan() {
    SqlSettings settings = session.settings();
    Instant start = Instant.now();
    Optimized optimized =
        new Optimizer(settings, start).optimize(session.caches().readBy(analyzed.trimmed()));
    return new Planned(
        optimized, new QueryRun(optimized.plan(), settings, session.parallelism(), start));
  }
}

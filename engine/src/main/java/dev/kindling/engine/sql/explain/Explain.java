package dev.kindling.engine.sql.explain;

import dev.kindling.engine.sql.physical.AdaptiveExec;
import dev.kindling.engine.sql.physical.Exchange;
import dev.kindling.engine.sql.physical.Operator;
import dev.kindling.engine.sql.physical.PhysicalPlan;
import dev.kindling.engine.sql.plan.TreeText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes a physical plan in Spark's plain layout, or in its formatted one. */
public final class Explain {
  private final boolean formatted;
  private final boolean reuse;
  private final List<String> paragraphs = new ArrayList<>();

  private record Line(String text, List<Line> children, List<Line> nested) {}

  private Explain(boolean formatted, boolean reuse) {
    this.formatted = formatted;
    this.reuse = reuse;
  }

  /** With {@code reuse}, an exchange that equals an earlier one is not written out again. */
  public static String of(PhysicalPlan plan, boolean formatted, boolean reuse) {
    var explain = new Explain(formatted, reuse);
    String tree = write(explain.lineOf(plan, new HashSet<>(), true));
    return formatted ? tree + "\n\n" + String.join("\n", explain.paragraphs) : tree;
  }

  private static String write(Line root) {
    return new TreeText<>(Line::text, Line::children, Line::nested).write(root);
  }

  /** Adaptive execution knows an exchange to be reused only once it has become a stage. */
  private Line lineOf(PhysicalPlan node, Set<Object> seen, boolean settled) {
    Operator operator = node.operator();
    if (operator instanceof Exchange && reuse && settled && !seen.add(node.fingerprint())) {
      String text = "ReusedExchange " + node.output() + ", " + operator.line(node);
      return new Line(
          formatted ? numbered("ReusedExchange", List.of("Output: " + node.output())) : text,
          List.of(),
          List.of());
    }
    List<Line> children =
        operator instanceof AdaptiveExec adaptive
            ? versionsOf(node.input(), adaptive)
            : node.inputs().stream()
                .map(input -> lineOf(input, seen, settled || node.isStage()))
                .toList();
    List<Line> nested =
        operator.innerQueries().stream()
            .map(
                query ->
                    new Line(
                        query.heading(),
                        List.of(lineOf(query.plan(), new HashSet<>(), true)),
                        List.of()))
            .toList();
    String text =
        formatted
            ? operator.title() + numberOf(operator.name(), operator.details(node))
            : operator.line(node);
    return new Line(text, children, nested);
  }

  private List<Line> versionsOf(PhysicalPlan current, AdaptiveExec adaptive) {
    Line now = lineOf(current, new HashSet<>(), false);
    if (!adaptive.isFinal() && current.equals(adaptive.initial())) {
      return List.of(now);
    }
    Line initial = lineOf(adaptive.initial(), new HashSet<>(), false);
    String both =
        section(adaptive.isFinal() ? "Final" : "Current", now)
            + "+- "
            + section("Initial", initial);
    return List.of(new Line(both.stripTrailing(), List.of(), List.of()));
  }

  private static String section(String version, Line plan) {
    return "== " + version + " Plan ==\n" + write(plan).indent("+- ".length());
  }

  private String numbered(String name, List<String> details) {
    return name + numberOf(name, details);
  }

  private String numberOf(String name, List<String> details) {
    String number = "(" + (paragraphs.size() + 1) + ")";
    paragraphs.add(number + " " + name + "\n" + String.join("\n", details) + "\n");
    return " " + number;
  }
}

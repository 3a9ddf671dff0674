package dev.kindling.engine.sql.plan;

import java.util.List;

/** Gives columns the name of a table. The optimizer drops it. */
public record SubqueryAlias(List<String> name, Plan input) implements Plan.Unary {
  @Override
  public List<Attribute> output() {
    return input.output().stream().map(column -> column.withQualifier(name)).toList();
  }

  @Override
  public Plan withInput(Plan other) {
    return new SubqueryAlias(name, other);
  }

  @Override
  public String describe() {
    return "SubqueryAlias " + String.join(".", name);
  }
}

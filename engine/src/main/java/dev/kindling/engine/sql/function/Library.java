package dev.kindling.engine.sql.function;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.error.Suggestions;
import dev.kindling.engine.sql.function.value.Widening;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.settings.SqlSettings;
import dev.kindling.engine.sql.type.SqlType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The built-in functions, under one session's settings. */
record Library(SqlSettings settings) implements Functions {
  @Override
  public Expr bind(Invocation invocation) {
    String name = invocation.name().toLowerCase(Locale.ROOT);
    Definition definition = Category.find(name);
    if (definition == null) {
      throw unknown(name);
    }
    return definition.bind(new Call(this, definition, name, invocation));
  }

  @Override
  public Set<String> names() {
    Set<String> names = new TreeSet<>();
    for (Category category : Category.values()) {
      names.addAll(category.definitions().keySet());
    }
    return names;
  }

  @Override
  public boolean isAggregate(String name) {
    Definition definition = Category.find(name.toLowerCase(Locale.ROOT));
    return definition != null && definition.isAggregate();
  }

  @Override
  public boolean has(String name) {
    return Category.find(name.toLowerCase(Locale.ROOT)) != null;
  }

  @Override
  public Expr cast(Expr value, SqlType type, CastMode mode) {
    boolean silent = mode == CastMode.IMPLICIT || mode == CastMode.STORE;
    return silent && value.type().equals(type)
        ? value
        : new Cast(type, mode, settings.zone()).of(value);
  }

  @Override
  public Optional<SqlType> widest(List<SqlType> types) {
    return Optional.ofNullable(Widening.of(types));
  }

  @Override
  public Expr extract(Expr base, Expr key) {
    return new Extraction(this).of(base, key);
  }

  @Override
  public Literal typedLiteral(String type, String text) {
    return new TypedLiteral(type.toUpperCase(Locale.ROOT), text, settings.zone()).read();
  }

  boolean sameName(String one, String other) {
    return settings.get(SqlSettings.CASE_SENSITIVE)
        ? one.equals(other)
        : one.equalsIgnoreCase(other);
  }

  private QueryException unknown(String name) {
    if (Missing.has(name)) {
      return QueryException.notEmbedded("the function " + name);
    }
    return QueryException.analysis(
        "UNRESOLVED_ROUTINE",
        "There is no function `" + name + "`." + Suggestions.didYouMean(name, names()));
  }
}

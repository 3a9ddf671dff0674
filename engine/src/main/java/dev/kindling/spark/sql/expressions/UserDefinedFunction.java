package dev.kindling.spark.sql.expressions;

import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.syntax.UserFunction;
import dev.kindling.spark.embedded.sql.Defined;
import dev.kindling.spark.sql.Column;

/** A function of the user's, which {@code functions.udf} or {@code functions.udaf} has made. */
public final class UserDefinedFunction {
  private final Defined function;

  private UserDefinedFunction(Defined function) {
    this.function = function;
  }

  /** Not part of Spark's API. */
  public static UserDefinedFunction of(Defined function) {
    return new UserDefinedFunction(function);
  }

  /** Not part of Spark's API. */
  public UserFunction userFunction() {
    return function;
  }

  public Column apply(Column... arguments) {
    return Column.of(new Term.UserCall(name(), function, Column.terms(arguments)));
  }

  public String name() {
    return function.shownName();
  }

  public boolean nullable() {
    return function.nullable();
  }

  public boolean deterministic() {
    return function.deterministic();
  }

  public UserDefinedFunction withName(String name) {
    return of(new Defined(function.body(), name, nullable(), deterministic()));
  }

  public UserDefinedFunction asNonNullable() {
    return of(new Defined(function.body(), function.name(), false, deterministic()));
  }

  /** Keeps the optimizer from moving its calls, or repeating them. */
  public UserDefinedFunction asNondeterministic() {
    return of(new Defined(function.body(), function.name(), nullable(), false));
  }
}

package dev.kindling.spark.embedded.sql;

import dev.kindling.engine.sql.function.Functions;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.settings.SqlSettings;
import dev.kindling.engine.sql.syntax.UserFunction;
import dev.kindling.engine.sql.type.Struct;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function of the user's, with what has been said about it. */
public record Defined(Body body, @Nullable String name, boolean nullable, boolean deterministic)
    implements UserFunction {
  /** A scalar function or an aggregate. */
  public interface Body {
    String defaultName();

    Expr call(Defined function, List<Expr> arguments, SqlSettings settings);
  }

  public static Defined of(Body body) {
    return new Defined(body, null, true, true);
  }

  public String shownName() {
    return name != null ? name : body.defaultName();
  }

  @Override
  public Expr bind(List<Expr> arguments, Functions functions, SqlSettings settings) {
    return body.call(this, arguments, settings);
  }

  static Struct schemaOf(List<Expr> arguments) {
    return new Struct(
        arguments.stream()
            .map(
                argument ->
                    new Struct.Field(
                        argument instanceof Named column ? column.name() : "",
                        argument.type(),
                        argument.nullable()))
            .toList());
  }
}

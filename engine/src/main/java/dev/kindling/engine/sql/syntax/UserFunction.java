package dev.kindling.engine.sql.syntax;

import dev.kindling.engine.sql.function.Functions;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.settings.SqlSettings;
import java.util.List;

/** A function that the user's code defines. */
@FunctionalInterface
public interface UserFunction {
  Expr bind(List<Expr> arguments, Functions functions, SqlSettings settings);
}

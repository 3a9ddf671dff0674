package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.type.Struct;
import java.util.List;

/** What a function is called with. */
public sealed interface Argument permits Expr, Argument.OpenLambda {
  /** A lambda that waits for its function to say what its parameters are. */
  non-sealed interface OpenLambda extends Argument {
    int arity();

    /** Resolves the body, given each parameter's type and nullability. Their names are ignored. */
    Lambda bind(List<Struct.Field> parameters);
  }
}

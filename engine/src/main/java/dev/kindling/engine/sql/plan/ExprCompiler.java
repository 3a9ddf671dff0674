package dev.kindling.engine.sql.plan;

import dev.kindling.engine.sql.error.Origin;
import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Vector;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes evaluators for batches that have these columns. */
public record ExprCompiler(List<Attribute> columns, EvalContext context) {
  /** The value of an expression that reads no column. */
  public static @Nullable Object valueOf(Expr constant, EvalContext context) {
    return constant instanceof Literal literal
        ? literal.value()
        : new ExprCompiler(List.of(), context).compile(constant).evaluate(Batch.of(1)).get(0);
  }

  public static @Nullable Object valueOf(Expr constant) {
    return valueOf(constant, EvalContext.onDriver(Instant.now()));
  }

  /** For batches with more columns after these, such as a lambda's parameters. */
  public ExprCompiler with(List<Attribute> more) {
    return new ExprCompiler(Trees.concat(columns, more), context);
  }

  public Evaluator compile(Expr expr) {
    return switch (expr) {
      case Attribute column -> {
        int index = indexOf(column);
        yield batch -> batch.column(index);
      }
      case Alias alias -> compile(alias.definition());
      case Literal literal -> new Constant(literal);
      case Apply call -> compileCall(call);
      default ->
          throw new IllegalArgumentException("Not computed row by row: " + ExprText.inPlan(expr));
    };
  }

  public List<Evaluator> compileAll(List<? extends Expr> exprs) {
    List<Evaluator> evaluators = new ArrayList<>(exprs.size());
    for (Expr expr : exprs) {
      evaluators.add(compile(expr));
    }
    return evaluators;
  }

  public int indexOf(Attribute column) {
    int index = columns.lastIndexOf(column);
    if (index < 0) {
      throw new IllegalArgumentException(column + " is not among " + columns);
    }
    return index;
  }

  private Evaluator compileCall(Apply call) {
    Evaluator evaluator = call.operation().kernel().compile(call, this);
    Origin origin = call.operation().origin();
    return origin == null ? evaluator : new Located(evaluator, origin);
  }

  /** Most batches are as long as the one before, so its vector serves again. */
  private static final class Constant implements Evaluator {
    private final Literal literal;
    private @Nullable Vector filled;

    Constant(Literal literal) {
      this.literal = literal;
    }

    @Override
    public Vector evaluate(Batch batch) {
      if (filled == null || filled.size() != batch.size()) {
        filled = Vector.repeated(literal.type(), literal.value(), batch.size());
      }
      return filled;
    }
  }

  /** Points errors at their place in the query. */
  private record Located(Evaluator evaluator, Origin origin) implements Evaluator {
    @Override
    public Vector evaluate(Batch batch) {
      try {
        return evaluator.evaluate(batch);
      } catch (QueryException e) {
        throw e.at(origin);
      }
    }

    @Override
    public int[] select(Batch batch) {
      try {
        return evaluator.select(batch);
      } catch (QueryException e) {
        throw e.at(origin);
      }
    }
  }
}

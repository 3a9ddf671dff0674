package dev.kindling.spark.embedded.sql;

import dev.kindling.engine.data.Text;
import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Apply;
import dev.kindling.engine.sql.plan.Evaluator;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.ExprCompiler;
import dev.kindling.engine.sql.plan.Notation;
import dev.kindling.engine.sql.plan.Operation;
import dev.kindling.engine.sql.settings.SqlSettings;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Vector;
import dev.kindling.engine.sql.vector.VectorBuilder;
import dev.kindling.spark.embedded.scala.ScalaMap;
import dev.kindling.spark.scala.collection.Seq;
import dev.kindling.spark.sql.Row;
import dev.kindling.spark.sql.types.DataType;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A user's function, called row by row. */
public record UserScalar(UserCode code, int arity, SqlType result) implements Defined.Body {
  public static Defined of(UserCode code, int arity, DataType result) {
    return Defined.of(new UserScalar(code, arity, result.sqlType()));
  }

  @Override
  public String defaultName() {
    return "UDF";
  }

  @Override
  public Expr call(Defined function, List<Expr> arguments, SqlSettings settings) {
    String name = function.shownName();
    if (arguments.size() != arity) {
      throw QueryException.analysis(
          "WRONG_NUM_ARGS.WITHOUT_SUGGESTION",
          name + " takes " + arity + " arguments, not " + arguments.size() + ".");
    }
    Set<Operation.Trait> traits =
        EnumSet.of(
            Operation.Trait.USER_CODE,
            function.deterministic() ? Operation.Trait.NEVER_FOLDED : Operation.Trait.RANDOM);
    var reading = Codec.Reading.under(settings);
    Operation.Kernel kernel =
        (call, compiler) ->
            new Calling(name, compiler.context().own(code), call, compiler, reading);
    return new Apply(
        new Operation("udf", code, traits, Notation.call(name), kernel),
        arguments,
        result,
        function.nullable());
  }

  private static final class Calling implements Evaluator {
    private final String name;
    private final UserCode code;
    private final List<Evaluator> arguments;
    private final List<Decoder> decoders;
    private final SqlType type;
    private final Codec results;

    Calling(String name, UserCode code, Apply call, ExprCompiler compiler, Codec.Reading reading) {
      this.name = name;
      this.code = code;
      arguments = compiler.compileAll(call.arguments());
      decoders =
          call.arguments().stream()
              .map(argument -> JavaValues.decoderOf(argument.type(), reading))
              .toList();
      type = call.type();
      results = JavaValues.codecOf(type, reading.java8Time());
    }

    @Override
    public Vector evaluate(Batch batch) {
      List<Vector> columns = arguments.stream().map(argument -> argument.evaluate(batch)).toList();
      var column = new VectorBuilder(type, batch.size());
      @Nullable Object[] values = new Object[columns.size()];
      for (int row = 0; row < batch.size(); row++) {
        for (int index = 0; index < values.length; index++) {
          values[index] = decoders.get(index).decode(columns.get(index).get(row));
        }
        column.add(call(values));
      }
      return column.build();
    }

    private @Nullable Object call(@Nullable Object[] values) {
      try {
        return results.encode(code.call(values));
      } catch (Exception e) {
        String given = Text.oneLine(Arrays.toString(values), 200);
        throw QueryException.Kind.EXECUTION.error(
            "FAILED_EXECUTE_UDF", name + " failed on " + given + ": " + reason(e, values), e);
      }
    }

    private static String reason(Exception failure, @Nullable Object[] values) {
      return switch (failure) {
        case QueryException misfit -> misfit.reason();
        case ClassCastException _ ->
            failure.toString().replaceFirst(" \\(.*", "")
                + ". It is given "
                + Arrays.stream(values).map(Calling::className).toList()
                + ".";
        default -> failure.toString();
      };
    }

    /** The name by which a function would declare its parameter. */
    private static String className(@Nullable Object value) {
      return switch (value) {
        case null -> "null";
        case Seq<?> _ -> "scala.collection.Seq";
        case ScalaMap<?, ?> _ -> "scala.collection.Map";
        case Row _ -> "Row";
        default -> value.getClass().getTypeName();
      };
    }
  }
}

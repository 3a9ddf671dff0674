package dev.kindling.kernel.export.bind;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.kindling.kernel.export.read.Calls;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells from its syntax what a chain of calls works on. What it cannot tell, it denies. */
final class Receivers {
  private static final Pattern SPARK_TYPE =
      Pattern.compile("Java\\w*RDD(?:Like)?|JavaSparkContext|SparkSession|Dataset");
  private static final Pattern STREAM_TYPE =
      Pattern.compile("(?:Int|Long|Double)?Stream|StreamSupport");
  private static final Set<String> STREAM_SOURCES =
      Set.of("stream", "parallelStream", "chars", "lines", "splitAsStream");

  /** Calls after which a chain holds plain values, and no longer an RDD or a stream. */
  private static final Pattern RESULT =
      Pattern.compile(
          "(?:collect|count|take|find|for[eE]ach|saveAs|tree)\\w*|to(?:List|Array)|(?:any|all|none)Match|first|head|top|lookup"
              + "|reduce|fold|aggregate|min|max|sum|average|summaryStatistics|isEmpty|value|getValue");

  /** What follows these is called on the driver. */
  private static final Set<String> LEAVES_SPARK =
      Set.of("toLocalIterator", "stream", "writeStream", "streams");

  private Receivers() {}

  static boolean givesResult(String method) {
    return RESULT.matcher(method).matches();
  }

  /** Whether the variable holds an RDD, or something of Spark's that makes one. */
  static boolean isSparks(VariableTree variable, BoundCode code) {
    return variable.getType() != null
        ? isSparkType(variable.getType())
        : isSparks(variable.getInitializer(), code);
  }

  static boolean isSparks(@Nullable ExpressionTree expression, BoundCode code) {
    return switch (expression) {
      case ParenthesizedTree inner -> isSparks(inner.getExpression(), code);
      case NewClassTree creation -> isSparkType(creation.getIdentifier());
      case IdentifierTree name -> namesSparks(name, code);
      case MethodInvocationTree call
          when givesResult(Calls.nameOf(call)) || LEAVES_SPARK.contains(Calls.nameOf(call)) ->
          false;
      case MethodInvocationTree call ->
          Calls.receiverOf(call)
              .map(receiver -> isSparks(receiver, code))
              .orElseGet(() -> returnsSparks(code.environment().methods().get(Calls.nameOf(call))));
      case null, default -> false;
    };
  }

  /** Whether it is a stream of the JDK that this same chain opens. */
  static boolean isStream(@Nullable ExpressionTree expression) {
    return expression instanceof MethodInvocationTree call
        && !givesResult(Calls.nameOf(call))
        && Calls.receiverOf(call)
            .filter(
                receiver ->
                    STREAM_SOURCES.contains(Calls.nameOf(call))
                        || STREAM_TYPE.matcher(Calls.simpleName(receiver)).matches()
                        || isStream(receiver))
            .isPresent();
  }

  private static boolean namesSparks(IdentifierTree name, BoundCode code) {
    VariableTree local = code.uses().locals().get(name);
    if (local != null) {
      return isSparks(local, code);
    }
    CellVariable variable = code.environment().variables().get(name.getName().toString());
    return variable != null ? variable.holdsRdd() : isSparkType(name);
  }

  private static boolean returnsSparks(@Nullable Definition method) {
    return method != null
        && method.parts().stream()
            .allMatch(part -> isSparkType(((MethodTree) part.tree()).getReturnType()));
  }

  private static boolean isSparkType(Tree type) {
    return SPARK_TYPE.matcher(Calls.simpleName(type)).matches();
  }
}

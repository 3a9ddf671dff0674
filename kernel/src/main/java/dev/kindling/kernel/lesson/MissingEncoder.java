package dev.kindling.kernel.lesson;

import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.kindling.kernel.assist.Fix;
import dev.kindling.kernel.draft.Draft;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeMirror;

/** Scala finds an encoder by itself, so examples leave it out. */
final class MissingEncoder implements Lesson {
  private static final Map<String, String> ENCODERS =
      Map.of(
          "String",
          "STRING",
          "Integer",
          "INT",
          "Long",
          "LONG",
          "Double",
          "DOUBLE",
          "Float",
          "FLOAT",
          "Short",
          "SHORT",
          "Boolean",
          "BOOLEAN",
          "BigDecimal",
          "DECIMAL",
          "LocalDate",
          "LOCALDATE",
          "Instant",
          "INSTANT");

  @Override
  public Optional<Finding> examine(TreePath path, Draft draft) {
    Call call =
        Call.of(path.getLeaf(), draft)
            .filter(each -> each.arguments().size() == 1 && !each.mistakes().isEmpty())
            .orElse(null);
    if (call == null) {
      return Optional.empty();
    }
    if (call.name().equals("createDataset") && call.isOn("sql.SparkSession")) {
      return Optional.of(
          explain(
              call,
              TypedCall.typeArgumentsOf(call.arguments().getFirst(), draft).stream().findFirst(),
              _ -> ""));
    }
    return TypedCall.of(call)
        .filter(TypedCall::needsEncoder)
        .map(
            typed ->
                explain(
                    call,
                    resultOf(typed),
                    result -> typed.lacksCast() ? typed.cast(result) + " " : ""));
  }

  private static Finding explain(
      Call call, Optional<String> result, UnaryOperator<String> castFor) {
    Draft draft = call.draft();
    Tree argument = call.arguments().getFirst();
    Optional<Fix> fix =
        result
            .filter(ENCODERS::containsKey)
            .map(
                type -> {
                  String encoder = "Encoders." + ENCODERS.get(type) + "()";
                  return new Fix(
                      "Add " + encoder,
                      draft.start(argument),
                      draft.end(argument),
                      castFor.apply(type) + draft.text(argument) + ", " + encoder);
                });
    return call.finding(
        call.name()
            + " needs an Encoder as its last argument, which tells Spark how to store the values in"
            + " columns.\n"
            + "Add one such as Encoders.STRING(), Encoders.INT() or Encoders.bean(Person.class).",
        fix.stream().toList());
  }

  private static Optional<String> resultOf(TypedCall typed) {
    if (typed.lacksCast()) {
      return resultOnceCast(typed);
    }
    List<String> types = TypedCall.typeArgumentsOf(typed.argument(), typed.call().draft());
    return types.isEmpty() ? Optional.empty() : Optional.of(types.getLast());
  }

  /** A lambda that fits no method has no types, so it is compiled again with a cast. */
  private static Optional<String> resultOnceCast(TypedCall typed) {
    Draft draft = typed.call().draft();
    int start = draft.start(typed.argument());
    String cast = typed.cast("?");
    Draft probe = draft.redraft(new Fix("", start, start, cast).applyTo(draft.cell().source()));
    return probe.paths().stream()
        .filter(path -> probe.start(path.getLeaf()) == start + cast.length())
        .findFirst()
        .flatMap(path -> resultOf(path, probe))
        .flatMap(type -> typed.givesIterator() ? elementOf(type) : Optional.of(type))
        .map(
            type ->
                type instanceof PrimitiveType plain
                    ? probe.unit().task().getTypes().boxedClass(plain).asType()
                    : type)
        .map(Draft::shortName);
  }

  private static Optional<TypeMirror> resultOf(TreePath function, Draft draft) {
    if (function.getLeaf() instanceof LambdaExpressionTree lambda) {
      return Call.resultsOf(lambda).stream().findFirst().flatMap(draft::typeBeforeError);
    }
    return draft.unit().trees().getElement(function) instanceof ExecutableElement method
        ? Optional.of(method.getReturnType())
        : Optional.empty();
  }

  private static Optional<TypeMirror> elementOf(TypeMirror iterator) {
    return iterator instanceof DeclaredType type && type.getTypeArguments().size() == 1
        ? Optional.of(type.getTypeArguments().getFirst())
        : Optional.empty();
  }
}

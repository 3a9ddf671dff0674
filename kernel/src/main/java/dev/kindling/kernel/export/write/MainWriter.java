package dev.kindling.kernel.export.write;

import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.kindling.kernel.export.bind.CellVariable;
import dev.kindling.kernel.export.bind.Step;
import dev.kindling.kernel.export.bind.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.type.TypeKind;

/** Writes the body of {@code main}, and gathers the variables that must be fields instead. */
final class MainWriter {
  private final Context job;
  private final SessionSettings settings;
  private final List<String> lines = new ArrayList<>();
  private final List<String> fields = new ArrayList<>();

  MainWriter(Context job, SessionSettings settings) {
    this.job = job;
    this.settings = settings;
    for (Step step : job.script().steps()) {
      switch (step) {
        case Step.Remark remark -> addRemark(remark.lines());
        case Step.Magics magics -> addSettings(settings.later().getOrDefault(magics, Map.of()));
        case Step.Statement statement -> add(statement);
      }
    }
    job.script().variables().stream()
        .filter(CellVariable::isPrelude)
        .findFirst()
        .ifPresent(
            session -> {
              addRemark("");
              lines.add(job.names().of(session) + ".stop();");
            });
  }

  String body() {
    return String.join("\n", lines).strip();
  }

  List<String> fields() {
    return fields;
  }

  private void addRemark(String remark) {
    if (!remark.isEmpty() || (!lines.isEmpty() && !lines.getLast().isEmpty())) {
      lines.add(remark);
    }
  }

  private void addSettings(Map<String, String> properties) {
    properties.forEach(
        (name, value) ->
            lines.add(
                "%s.active().conf().set(%s, %s);"
                    .formatted(
                        job.imports().nameOf("org.apache.spark.sql.SparkSession"),
                        Lines.quoted(name),
                        Lines.quoted(value))));
  }

  private void add(Step.Statement statement) {
    var writer = new CodeWriter(job, statement.code(), Map.of());
    CellVariable variable = statement.sets().orElse(null);
    String code =
        variable == null
            ? writer.edits().textOf(statement.code().fragment().tree())
            : declaration(variable, statement, writer);
    String text = Lines.commented(statement.above(), writer.preamble() + code, statement.after());
    if (variable != null && job.placement().of(variable) == Storage.LITERAL) {
      fields.add(text);
    } else {
      lines.add(text);
    }
  }

  private String declaration(CellVariable variable, Step.Statement statement, CodeWriter writer) {
    var tree = (VariableTree) statement.code().fragment().tree();
    String name = job.names().of(variable);
    String value =
        tree.getInitializer() == null
            ? defaultOf(tree.getType())
            : writer.edits().textOf(tree.getInitializer());
    if (variable.isPrelude() && !statement.isRedeclaration()) {
      value = value.replace(".getOrCreate()", builderCalls());
    }
    Storage storage = job.placement().of(variable);
    if (storage == Storage.LITERAL) {
      return "private static " + job.typeOf(variable) + " " + name + " = " + value + ";";
    }
    if (!statement.isRedeclaration()) {
      if (storage == Storage.LOCAL) {
        String type = tree.getType() == null ? "var" : writer.typeText(tree.getType());
        return type + " " + name + " = " + value + ";";
      }
      fields.add(
          "private static " + job.typeOf(variable) + " " + name + "; // Only the driver uses it.");
    }
    boolean isBareArray =
        tree.getInitializer() instanceof NewArrayTree array && array.getType() == null;
    return name + " = " + (isBareArray ? "new " + job.typeOf(variable) + " " : "") + value + ";";
  }

  private String builderCalls() {
    List<String> calls = new ArrayList<>();
    calls.add(".appName(" + Lines.quoted(settings.appName()) + ")");
    settings
        .atStart()
        .forEach(
            (name, value) ->
                calls.add(".config(" + Lines.quoted(name) + ", " + Lines.quoted(value) + ")"));
    calls.add(".getOrCreate()");
    String separator = settings.atStart().isEmpty() ? "" : "\n    ";
    return separator + String.join(separator, calls);
  }

  private static String defaultOf(Tree type) {
    if (type instanceof PrimitiveTypeTree primitive) {
      return primitive.getPrimitiveTypeKind() == TypeKind.BOOLEAN ? "false" : "0";
    }
    return "null";
  }
}

package dev.kindling.kernel.export.write;

import dev.kindling.kernel.export.bind.Placement;
import dev.kindling.kernel.export.bind.Script;
import dev.kindling.kernel.export.read.FragmentParser;
import dev.kindling.kernel.export.read.FreshNames;
import dev.kindling.kernel.export.read.Javac;
import dev.kindling.kernel.export.read.Scaffold;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the job's one source file. */
@SuppressWarnings("InlineFormatString") // The templates would bury the code that fills them.
public final class JobWriter {
  private static final String SHOW =
      """
      /** Prints a value as the notebook does, an array with its elements. */
      private static void %1$s(%2$s value) {
        %3$s text = %4$s.deepToString(new %2$s[] {value});
        %5$s.out.println(text.substring(1, text.length() - 1));
      }\
      """;

  private static final String SHOW_IF_ANY =
      """
      /** Makes a call and prints its value. For a void call, Java chooses the next method. */
      private static void %1$s(%3$s<?> call) throws %4$s {
        %2$s(call.call());
      }

      private static void %1$s(%5$s call) throws %4$s {
        call.run();
      }

      private interface %5$s {
        void run() throws %4$s;
      }\
      """;

  private final Context job;
  private final FreshNames fresh;

  /** A writer for a script whose variables have their places. */
  public JobWriter(
      Script script, Placement placement, FreshNames fresh, Scaffold scaffold, Javac javac) {
    this.fresh = fresh;
    var imports = new Imports(script.otherImports());
    var varTypes = new VarTypes(javac, new FragmentParser(javac, scaffold), script);
    var names = new JobNames(script, fresh, imports);
    job = new Context(script, placement, scaffold, names, imports, varTypes, new LinkedHashSet<>());
  }

  /** The source of a class with this package, name and Javadoc. */
  public String write(
      String packageName, String className, String javadoc, SessionSettings settings) {
    var main = new MainWriter(job, settings);
    String signature =
        "public static void main(%s[] %s) throws %s"
            .formatted(
                lang("String"),
                job.scaffold().arguments(),
                lang(fresh.isTaken("Throwable") ? "Throwable" : "Exception"));
    List<String> members = new ArrayList<>();
    if (!main.fields().isEmpty()) {
      members.add(String.join("\n", main.fields()));
    }
    members.add(Lines.block(signature, main.body()));
    job.script()
        .versions()
        .all()
        .forEach(version -> members.addAll(new DefinitionWriter(job, version).members()));
    members.addAll(printers());
    String type =
        "/** "
            + javadoc
            + " */\n"
            + Lines.block("public final class " + className, String.join("\n\n", members));
    return Stream.of("package " + packageName + ";", job.imports().text(), type)
        .filter(section -> !section.isEmpty())
        .collect(Collectors.joining("\n\n", "", "\n"));
  }

  /** What the user must be told about the source that has been written. */
  public List<String> notes() {
    return List.copyOf(job.notes());
  }

  private List<String> printers() {
    Scaffold scaffold = job.scaffold();
    List<String> printers = new ArrayList<>();
    if (calls(scaffold.show()) || calls(scaffold.showIfAny())) {
      printers.add(
          SHOW.formatted(
              scaffold.show(),
              lang("Object"),
              lang("String"),
              job.imports().nameOf("java.util.Arrays"),
              lang("System")));
    }
    if (calls(scaffold.showIfAny())) {
      String callable = job.imports().nameOf("java.util.concurrent.Callable");
      printers.add(
          SHOW_IF_ANY.formatted(
              scaffold.showIfAny(),
              scaffold.show(),
              callable,
              lang("Exception"),
              fresh.like("VoidCall")));
    }
    return printers;
  }

  private boolean calls(String method) {
    return job.script().statements().stream()
        .flatMap(statement -> statement.code().uses().free().stream())
        .anyMatch(use -> use.name().equals(method));
  }

  private String lang(String simpleName) {
    return job.imports().nameOf("java.lang." + simpleName);
  }
}

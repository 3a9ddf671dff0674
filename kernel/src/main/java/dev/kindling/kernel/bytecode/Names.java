package dev.kindling.kernel.bytecode;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How JShell and javac name what they generate, and how the rewriter names what it adds. */
public final class Names {
  /**
   * How the name begins of a method that holds a snippet's statements, or a variable's initializer.
   */
  public static final String SNIPPET_BODY = "do_it$";

  /** How the variables that JShell makes for the values of expressions begin. */
  public static final String TEMPORARY_PREFIX = "$value";

  /** Ends the name of a method whose body was moved aside so that a scope is entered around it. */
  public static final String UNSCOPED_SUFFIX = "$unscoped";

  private static final String CELL_PACKAGE = "REPL/";
  private static final Pattern SNIPPET_CLASS =
      Pattern.compile("REPL[./]\\$JShell\\$\\d+[A-Z\\d_]*");
  private static final Pattern CELL_CLASS = Pattern.compile("REPL/\\$JShell\\$[^;<.]+");

  private static final Pattern DECLARED_CLASS =
      Pattern.compile(SNIPPET_CLASS.pattern() + "\\$[^\\d;][^;]*");

  private Names() {}

  /** The snippet's class in which a class is nested, or that it is. */
  public static Optional<String> snippetClassOf(String className) {
    Matcher snippet = SNIPPET_CLASS.matcher(className);
    return snippet.lookingAt() ? Optional.of(snippet.group()) : Optional.empty();
  }

  /** Text with cell classes called what the user called them. */
  public static String withoutSnippetClasses(String text) {
    return text.replaceAll(SNIPPET_CLASS.pattern() + "[$.]", "");
  }

  /** Replaces the binary name of a class that a cell declared, alone or in a descriptor. */
  static String replaceDeclared(String text, UnaryOperator<String> replacement) {
    return DECLARED_CLASS
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(replacement.apply(found.group())));
  }

  static boolean isSnippetClass(String internalName) {
    return SNIPPET_CLASS.matcher(internalName).matches();
  }

  /** Whether it calls a method that a cell declared outside any class. */
  static boolean isCellMethodCall(InvokeInstruction call) {
    return call.opcode() == Opcode.INVOKESTATIC && isSnippetClass(call.owner().asInternalName());
  }

  static boolean isCellClass(String internalName) {
    return internalName.startsWith(CELL_PACKAGE);
  }

  /** The cell classes that a descriptor or generic signature mentions. */
  static List<String> cellClassesIn(String signature) {
    return CELL_CLASS.matcher(signature).results().map(MatchResult::group).toList();
  }

  /** It makes bare lambdas, whose scopes are deserialized with the wrappers around them. */
  static boolean isLambdaDeserializer(MethodModel method) {
    return method.methodName().equalsString("$deserializeLambda$");
  }

  static String of(ClassModel model) {
    return model.thisClass().asInternalName();
  }

  static String of(ClassDesc type) {
    return type.isArray()
        ? type.descriptorString()
        : type.descriptorString().substring(1, type.descriptorString().length() - 1);
  }

  /** A method's name and descriptor. */
  static String of(MethodModel method) {
    return method.methodName().stringValue() + method.methodType().stringValue();
  }

  /** The name and descriptor of the method that is called. */
  static String of(InvokeInstruction call) {
    return call.name().stringValue() + call.type().stringValue();
  }

  /** A field's generic type. */
  static String typeOf(FieldModel field) {
    return field
        .findAttribute(Attributes.signature())
        .map(generic -> generic.signature().stringValue())
        .orElse(field.fieldType().stringValue());
  }

  static String binary(String internalName) {
    return internalName.replace('/', '.');
  }
}

package dev.kindling.kernel.program.load;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.source.Renamer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says, in Spark's names, what a program needs that the embedded engine lacks. */
final class MissingApi {
  static final String NAME = "Not on the embedded engine";
  static final String ADVICE = "Run the program on Spark, with --engine spark.";

  private static final Pattern CLASS_NAME = Pattern.compile("[\\p{javaJavaIdentifierPart}/]+");
  private static final Pattern SPARKS_OWN = Pattern.compile("(?:org\\.apache\\.spark|scala)\\..*");

  /** The JVM words it as {@code 'void a.B.run(int)'}. */
  private static final Pattern METHOD = Pattern.compile("'\\S+ (\\S+\\(.*\\))'");

  private static final Pattern FIELD =
      Pattern.compile("Class (\\S+) does not have member field '\\S+ (\\S+)'");

  private MissingApi() {}

  /** What is missing and what to do about it, if that is why this was thrown. */
  static Optional<String> in(Throwable thrown, Renamer renamer) {
    String message = requireNonNullElse(thrown.getMessage(), "");
    if (!renamer.hasRenames()) {
      return Optional.empty();
    }
    if (thrown instanceof NoClassDefFoundError && CLASS_NAME.matcher(message).matches()) {
      String name = renamer.restore(message.replace('/', '.'));
      return Optional.of(
          SPARKS_OWN.matcher(name).matches()
              ? lacks("class " + name)
              : "The class %s is not among the program's. If it is in a library that Spark brings: %s"
                  .formatted(name, ADVICE));
    }
    Matcher method = METHOD.matcher(renamer.restore(message));
    if (thrown instanceof NoSuchMethodError && isSparks(method)) {
      return Optional.of(lacks("method " + method.group(1)));
    }
    Matcher field = FIELD.matcher(renamer.restore(message));
    if (thrown instanceof NoSuchFieldError && isSparks(field)) {
      return Optional.of(lacks("field " + field.group(1) + "." + field.group(2)));
    }
    return Optional.empty();
  }

  private static boolean isSparks(Matcher member) {
    return member.matches() && SPARKS_OWN.matcher(member.group(1)).matches();
  }

  private static String lacks(String what) {
    return "The embedded engine has no " + what + ". " + ADVICE;
  }
}

package dev.kindling.kernel.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import javax.tools.SimpleJavaFileObject;

/**
 * Text for javac. As for the {@code java} command, a public class need not have the file's name.
 */
public final class SourceFile extends SimpleJavaFileObject {
  private final String code;

  /** A file with this name and text. */
  public SourceFile(String name, String code) {
    super(URI.create("source:/" + URLEncoder.encode(name, UTF_8).replace("+", "%20")), Kind.SOURCE);
    this.code = code;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return code;
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return !simpleName.endsWith("-info");
  }
}

package dev.kindling.kernel.source;

/**
 * An import, variable, method or type that is in force.
 *
 * @param name empty for an import
 * @param java in the engine's names; a variable's has its type and no initializer
 */
public record Declaration(String name, String java, Place origin) {
  public boolean isImport() {
    return name.isEmpty();
  }
}

package dev.kindling.kernel.program.load;

import dev.kindling.kernel.source.Renamer;

/** An engine's names for Spark's, and the loader that has its classes. */
record EngineNames(Renamer renamer, ClassLoader classes) {
  /**
   * The renamer for a program in this package. One such as {@code org.apache.spark.examples} is the
   * program's own, and keeps its name.
   */
  Renamer forProgramIn(String packageName) {
    String renamed = renamer.rename(packageName);
    boolean lendsItsName =
        !renamed.equals(packageName) && classes.getResource(renamed.replace('.', '/')) == null;
    return lendsItsName ? renamer.keeping(packageName) : renamer;
  }
}

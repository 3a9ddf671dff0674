package dev.kindling.kernel.export.bind;

import dev.kindling.kernel.export.read.Fragment;
import dev.kindling.kernel.export.read.Use;
import dev.kindling.kernel.export.read.Uses;
import java.util.Optional;

/** A fragment, and what its names stand for. */
public record BoundCode(
    Fragment fragment, Uses uses, ImportScope imports, Environment environment) {
  /** What a cell has declared under this name, if any has. */
  public Optional<Declared> resolve(Use use) {
    Optional<Declared> declared = environment.resolve(use);
    if (declared.isPresent() && use.mayBePattern()) {
      throw fragment.refusal(
          use.tree(),
          "'" + use.name() + "' names both a cell variable and a pattern's. Rename one of them.");
    }
    return declared;
  }
}

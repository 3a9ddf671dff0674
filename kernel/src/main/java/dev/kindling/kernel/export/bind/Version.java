package dev.kindling.kernel.export.bind;

import java.util.List;

/**
 * A definition as it is under certain declarations. When one that it reaches is made again, the
 * kernel compiles it anew and earlier functions keep the earlier code. So a job holds each version.
 */
public final class Version {
  private final Definition definition;
  private final List<BoundCode> parts;

  Version(Definition definition, Environment environment) {
    this.definition = definition;
    parts = definition.parts().stream().map(part -> part.boundIn(environment)).toList();
  }

  /** What it is a version of. */
  public Definition definition() {
    return definition;
  }

  /** The definition's parts, in their order. */
  public List<BoundCode> parts() {
    return parts;
  }
}

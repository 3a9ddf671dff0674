package dev.kindling.kernel.export.bind;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import dev.kindling.kernel.export.read.Entry;
import dev.kindling.kernel.export.read.Uses;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A type, or all the overloads of a method. Its names mean whatever they do when it is used. */
public final class Definition implements Declared {
  private final String name;
  private final List<Part> parts;

  /** One declaration, with the imports under which it was made. */
  public record Part(Entry.Code entry, Uses uses, ImportScope imports) {
    /** Its syntax. */
    public Tree tree() {
      return entry.fragment().tree();
    }

    BoundCode boundIn(Environment environment) {
      return new BoundCode(entry.fragment(), uses, imports, environment);
    }

    /** What a later declaration must share with it to take its place. */
    private String signature() {
      return tree() instanceof MethodTree method
          ? method.getParameters().stream()
              .map(parameter -> parameter.getType().toString().replaceAll("<.*>|\\w+\\.", ""))
              .collect(Collectors.joining(","))
          : "";
    }
  }

  Definition(String name, List<Part> parts) {
    this.name = name;
    this.parts = parts;
  }

  @Override
  public String name() {
    return name;
  }

  /** The one declaration of a type, or the overloads. */
  public List<Part> parts() {
    return parts;
  }

  /** Whether it is a class, record, enum or interface. */
  public boolean isType() {
    return parts.getFirst().tree() instanceof ClassTree;
  }

  /** The definition after one more declaration of its name. The same code again changes nothing. */
  Definition with(Part part) {
    if (parts.stream().anyMatch(old -> old.tree().toString().equals(part.tree().toString()))) {
      return this;
    }
    Stream<Part> kept = parts.stream().filter(old -> !old.signature().equals(part.signature()));
    return new Definition(name, Stream.concat(kept, Stream.of(part)).toList());
  }
}

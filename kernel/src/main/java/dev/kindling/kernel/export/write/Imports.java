package dev.kindling.kernel.export.write;

import dev.kindling.kernel.export.bind.ImportScope;
import dev.kindling.kernel.export.read.Use;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * A job's imports. A simple name can mean different types in different cells, so it goes to the
 * first that asks, and the others are written in full.
 */
final class Imports {
  private static final String SQL_FUNCTIONS = "static org.apache.spark.sql.functions.*";

  private final Map<String, String> owners = new HashMap<>();
  private final SortedSet<String> names;

  Imports(List<String> ofMembersAndModules) {
    names = new TreeSet<>(ofMembersAndModules);
  }

  /** How to write the library type of this full name. */
  String nameOf(String fullName) {
    String simpleName = fullName.substring(fullName.lastIndexOf('.') + 1);
    if (!claim(simpleName, fullName)) {
      return fullName;
    }
    if (!fullName.equals("java.lang." + simpleName)) {
      names.add(fullName);
    }
    return simpleName;
  }

  /** How to write a name that no cell declares. */
  String nameOf(Use use, ImportScope scope) {
    if (use.role() == Use.Role.CALL) {
      names.add(SQL_FUNCTIONS);
    } else if (use.role() == Use.Role.TYPE || use.isQualifier()) {
      Optional<String> fullName = scope.find(use.name());
      if (fullName.isPresent()) {
        return nameOf(fullName.get());
      }
      if (Character.isUpperCase(use.name().charAt(0))) {
        claim(use.name(), "*");
        scope.unlistedPackages().forEach(name -> names.add(name + ".*"));
      }
    }
    return use.name();
  }

  /** Whether the simple name is this owner's, as it becomes if it was free. */
  boolean claim(String simpleName, String owner) {
    return owners.computeIfAbsent(simpleName, _ -> owner).equals(owner);
  }

  /** The import lines, the static ones first. */
  String text() {
    Map<Boolean, String> groups =
        names.stream()
            .collect(
                Collectors.partitioningBy(
                    name -> name.startsWith("static "),
                    Collectors.mapping(name -> "import " + name + ";\n", Collectors.joining())));
    return (groups.get(true) + "\n" + groups.get(false)).strip();
  }
}

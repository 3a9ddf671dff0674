package dev.kindling.kernel.export.read;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The classes and methods that a notebook declares, at any depth, by their simple names. */
public final class ClassIndex {
  private final Map<String, List<ClassTree>> classes = new HashMap<>();
  private final Set<String> methods = new HashSet<>();
  private final Set<String> cellMethods = new HashSet<>();

  /** Indexes these entries. */
  public ClassIndex(List<Entry> entries) {
    for (Entry entry : entries) {
      if (entry instanceof Entry.Code code) {
        add(code.fragment().tree());
      }
    }
  }

  private void add(Tree root) {
    if (root instanceof MethodTree method) {
      cellMethods.add(method.getName().toString());
    }
    root.accept(
        new TreeScanner<@Nullable Void, @Nullable Void>() {
          @Override
          public @Nullable Void visitClass(ClassTree type, @Nullable Void unused) {
            classes
                .computeIfAbsent(type.getSimpleName().toString(), _ -> new ArrayList<>())
                .add(type);
            for (Tree member : type.getMembers()) {
              if (member instanceof MethodTree method) {
                methods.add(method.getName().toString());
              }
            }
            return super.visitClass(type, null);
          }
        },
        null);
  }

  /** Whether any class of the notebook has a method of this name. */
  public boolean hasMethod(String name) {
    return methods.contains(name);
  }

  /** Whether any cell declares a method of this name, outside a class. */
  boolean hasCellMethod(String name) {
    return cellMethods.contains(name);
  }

  /** What a class with these supertypes inherits from the notebook's classes. */
  List<Tree> inheritedFrom(List<String> supertypes) {
    List<Tree> members = new ArrayList<>();
    Set<String> seen = new HashSet<>(supertypes);
    for (Deque<String> todo = new ArrayDeque<>(supertypes); !todo.isEmpty(); ) {
      for (ClassTree type : classes.getOrDefault(todo.pop(), List.of())) {
        type.getMembers().stream().filter(ClassIndex::isInherited).forEach(members::add);
        Calls.supertypesOf(type).stream().filter(seen::add).forEach(todo::add);
      }
    }
    return members;
  }

  private static boolean isInherited(Tree member) {
    return switch (member) {
      case VariableTree field -> !field.getModifiers().getFlags().contains(Modifier.PRIVATE);
      case MethodTree method -> !method.getModifiers().getFlags().contains(Modifier.PRIVATE);
      case ClassTree type -> !type.getModifiers().getFlags().contains(Modifier.PRIVATE);
      default -> false;
    };
  }
}

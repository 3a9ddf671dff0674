package dev.kindling.kernel.lookup;

import static java.util.stream.Collectors.toSet;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.PatternTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.kindling.kernel.draft.Compiler;
import dev.kindling.kernel.draft.Context;
import dev.kindling.kernel.draft.Draft;
import dev.kindling.kernel.draft.Drafts;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/** What can be named where a draft has its placeholder. */
final class Sight {
  private final Draft draft;
  private final TreePath place;
  private final ClassNames classNames;
  private final String prefix;

  private Sight(Draft draft, TreePath place, ClassNames classNames, String prefix) {
    this.draft = draft;
    this.place = place;
    this.classNames = classNames;
    this.prefix = prefix;
  }

  /** What starts with the prefix. There is no sight from a name that is being declared. */
  static Optional<Sight> from(
      Word word, String prefix, Drafts drafts, Context context, ClassNames classNames) {
    for (String text : word.finishedTexts()) {
      boolean isMember = word.source().substring(0, word.start()).stripTrailing().endsWith(".");
      Draft draft =
          drafts.of(drafts.textOf(text), context, name -> !isMember && name.startsWith(prefix));
      Optional<Sight> sight =
          draft.paths().stream()
              .filter(path -> isPlaceholder(path.getLeaf()))
              .findFirst()
              .map(path -> new Sight(draft, path, classNames, prefix))
              .filter(Sight::isClear);
      if (sight.isPresent()) {
        return sight;
      }
    }
    return Optional.empty();
  }

  Draft draft() {
    return draft;
  }

  /** Whether no dot comes before the place, outside an import. */
  boolean isUnqualified() {
    return qualifier().isEmpty() && !isInImport();
  }

  /** Methods, variables and classes, nearest first. */
  Stream<Symbol> symbols() {
    Stream<Symbol> all =
        qualifier().map(this::membersOf).orElseGet(() -> isInImport() ? Stream.empty() : inScope());
    return all.filter(symbol -> symbol.name().startsWith(prefix) && symbol.isForCells());
  }

  /** The full names of the top-level classes, which are many, and so are not loaded. */
  Stream<String> classes() {
    Stream<String> packages = isUnqualified() ? importedPackages() : packageName().stream();
    return packages.flatMap(name -> classNames.classesIn(name, prefix, draft));
  }

  Stream<String> packages() {
    Optional<String> parent =
        qualifier().isEmpty() ? Optional.of("") : packageName().map(name -> name + ".");
    return parent.stream()
        .flatMap(name -> classNames.packagesIn(name).stream())
        .filter(name -> name.startsWith(prefix));
  }

  private static boolean isPlaceholder(Tree tree) {
    return switch (tree) {
      case IdentifierTree name -> name.getName().contentEquals(Word.PLACEHOLDER);
      case MemberSelectTree member -> member.getIdentifier().contentEquals(Word.PLACEHOLDER);
      case MemberReferenceTree member -> member.getName().contentEquals(Word.PLACEHOLDER);
      default -> false;
    };
  }

  private boolean isClear() {
    return qualifier().isEmpty()
        || qualifier().flatMap(this::typeOf).isPresent()
        || packageName().isPresent();
  }

  private boolean isInImport() {
    return ancestors().anyMatch(path -> path.getLeaf() instanceof ImportTree);
  }

  private Optional<Tree> qualifier() {
    return switch (place.getLeaf()) {
      case MemberSelectTree member -> Optional.of(member.getExpression());
      case MemberReferenceTree member -> Optional.of(member.getQualifierExpression());
      default -> Optional.empty();
    };
  }

  /** By its text, since the embedded engine has no package org.apache. */
  private Optional<String> packageName() {
    return qualifier()
        .filter(tree -> typeOf(tree).isEmpty())
        .map(draft::text)
        .filter(
            name ->
                !classNames.packagesIn(name + ".").isEmpty()
                    || classNames.classesIn(name, "", draft).findAny().isPresent());
  }

  private Optional<TypeMirror> typeOf(Tree qualifier) {
    return draft.typeOf(qualifier).filter(type -> type.getKind() != TypeKind.PACKAGE);
  }

  private Stream<Symbol> membersOf(Tree qualifier) {
    boolean namesClass =
        draft.unit().trees().getElement(new TreePath(place, qualifier)) instanceof TypeElement;
    boolean takesAny = place.getLeaf() instanceof MemberReferenceTree;
    return typeOf(qualifier).stream()
        .flatMap(this::membersOf)
        .filter(member -> takesAny || isStatic(member) == namesClass);
  }

  private Stream<Symbol> membersOf(TypeMirror type) {
    return switch (type) {
      case TypeVariable variable -> membersOf(variable.getUpperBound());
      case IntersectionType all -> all.getBounds().stream().flatMap(this::membersOf);
      case DeclaredType owner when owner.asElement() instanceof TypeElement site ->
          draft.unit().task().getElements().getAllMembers(site).stream()
              .filter(
                  member -> member.getSimpleName().toString().startsWith(prefix) && isOpen(member))
              .map(
                  member ->
                      new Symbol(
                          member, draft.unit().task().getTypes().asMemberOf(owner, member), site));
      case ArrayType _ ->
          draft.typeNamed("java.lang.Object").stream().flatMap(root -> membersOf(root.asType()));
      default -> Stream.empty();
    };
  }

  /** Whether an array's length could follow. */
  boolean followsArray() {
    return qualifier().flatMap(this::typeOf).filter(ArrayType.class::isInstance).isPresent();
  }

  private Stream<Symbol> inScope() {
    Stream<Symbol> members =
        ancestors()
            .filter(path -> path.getLeaf() instanceof ClassTree)
            .flatMap(
                path ->
                    draft.unit().trees().getElement(path) instanceof TypeElement type
                        ? ownMembersOf(type)
                        : Stream.empty());
    Stream<Symbol> imported = draft.unit().tree().getImports().stream().flatMap(this::importedBy);
    return Stream.of(locals(), members, imported).flatMap(symbols -> symbols);
  }

  /** The layout's classes are no objects to the user. */
  private Stream<Symbol> ownMembersOf(TypeElement type) {
    return type.getSimpleName().toString().startsWith("$")
        ? type.getEnclosedElements().stream().map(Symbol::of)
        : membersOf(type.asType());
  }

  private Stream<Symbol> locals() {
    Compiler.Unit unit = draft.unit();
    int here = unit.start(place.getLeaf());
    Set<Tree> around = ancestors().map(TreePath::getLeaf).collect(toSet());
    return draft.paths().reversed().stream()
        .filter(path -> path.getLeaf() instanceof VariableTree && unit.end(path.getLeaf()) <= here)
        .filter(path -> around.contains(scopeOf(path)))
        .flatMap(path -> Stream.ofNullable(unit.trees().getElement(path)))
        .map(Symbol::of);
  }

  /** A pattern's variable is offered in all of its statement. */
  private static Tree scopeOf(TreePath variable) {
    TreePath scope = variable.getParentPath();
    if (scope.getLeaf() instanceof PatternTree) {
      while (!(scope.getLeaf() instanceof StatementTree || scope.getLeaf() instanceof CaseTree)) {
        scope = scope.getParentPath();
      }
    }
    return scope.getLeaf();
  }

  private Stream<Symbol> importedBy(ImportTree statement) {
    if (!(statement.getQualifiedIdentifier() instanceof MemberSelectTree name)) {
      return Stream.empty();
    }
    boolean all = name.getIdentifier().contentEquals("*");
    if (!all && !name.getIdentifier().toString().startsWith(prefix)) {
      return Stream.empty();
    }
    if (!statement.isStatic()) {
      return all ? Stream.empty() : draft.typeNamed(name.toString()).stream().map(Symbol::of);
    }
    return typeOf(name.getExpression()).stream()
        .flatMap(this::membersOf)
        .filter(
            member ->
                isStatic(member) && (all || name.getIdentifier().contentEquals(member.name())));
  }

  private Stream<String> importedPackages() {
    Stream<String> imported =
        draft.unit().tree().getImports().stream()
            .map(statement -> statement.getQualifiedIdentifier().toString())
            .filter(name -> name.endsWith(".*"))
            .map(name -> draft.renamer().restore(name.substring(0, name.length() - 2)));
    return Stream.concat(Stream.of("java.lang"), imported);
  }

  private Stream<TreePath> ancestors() {
    return Stream.iterate(place, Objects::nonNull, TreePath::getParentPath);
  }

  private boolean isOpen(Element member) {
    boolean isTheUsers =
        draft.unit().task().getElements().getPackageOf(member).toString().startsWith("$");
    return member.getKind() != ElementKind.CONSTRUCTOR
        && (member.getModifiers().contains(Modifier.PUBLIC)
            || (isTheUsers && !member.getModifiers().contains(Modifier.PRIVATE)));
  }

  private static boolean isStatic(Symbol member) {
    return member.element().getModifiers().contains(Modifier.STATIC);
  }
}

package dev.kindling.kernel.draft;

import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.CompilerError;
import dev.kindling.kernel.source.Identifiers;
import dev.kindling.kernel.source.JavaText;
import dev.kindling.kernel.source.Renamer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ErrorType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** A cell that has been compiled and not run. Positions are those in what the user wrote. */
public final class Draft {
  /** What holds for a local variable and not for a cell's. */
  private static final Set<String> ONLY_FOR_LOCALS =
      Set.of(
          "compiler.err.already.defined",
          "compiler.err.cant.ref.non.effectively.final.var",
          "compiler.err.cannot.assign.not.declared.guard",
          "compiler.err.var.might.not.have.been.initialized");

  private static final Pattern OWN_LOCATION =
      Pattern.compile("\\n\\s*location: class \\S*\\$\\$\\w+$");
  private static final Pattern OWN_NAME = Pattern.compile("\\$\\$\\w+\\.?");
  private static final Pattern NAME = Pattern.compile(Identifiers.NAME);

  /**
   * An error.
   *
   * @param focus where the compiler points, which in a chain of calls is at the one that fails
   * @param code the compiler's name for its kind
   */
  public record Mistake(int start, int focus, int end, String code, String message) {}

  private final CellText cell;
  private final Context context;
  private final Layout layout;
  private final Drafts drafts;
  private final Compiler.Unit unit;
  private final List<Mistake> mistakes;

  Draft(CellText cell, Context context, Layout layout, Drafts drafts) {
    this.cell = cell;
    this.context = context;
    this.layout = layout;
    this.drafts = drafts;
    unit = drafts.compiler().analyze(layout.text());
    mistakes =
        unit.errors().stream()
            .filter(error -> copyAt(error.getPosition()).filter(Layout.Copy::isCertain).isPresent())
            .filter(error -> !comesOfLayout(error))
            .map(this::mistakeOf)
            .toList();
  }

  public CellText cell() {
    return cell;
  }

  public Context context() {
    return context;
  }

  public Compiler.Unit unit() {
    return unit;
  }

  public Renamer renamer() {
    return drafts.renamer();
  }

  /** The errors in the cell itself. */
  public List<Mistake> mistakes() {
    return mistakes;
  }

  /** The errors inside a tree. */
  public List<Mistake> mistakesIn(Tree tree) {
    return mistakes.stream()
        .filter(each -> start(tree) <= each.focus() && each.focus() < end(tree))
        .toList();
  }

  /** The draft that the cell would have with another text. */
  public Draft redraft(String source) {
    return drafts.of(drafts.textOf(source), context);
  }

  /** Every tree that the user wrote in this cell, each ahead of its parts. */
  public List<TreePath> paths() {
    List<TreePath> paths = new ArrayList<>();
    new TreePathScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree != null && unit.end(tree) >= 0 && copyAt(unit.start(tree)).isPresent()) {
          paths.add(new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, null);
      }
    }.scan(new TreePath(unit.tree()), null);
    return paths;
  }

  /** Where one of the cell's trees starts. */
  public int start(Tree tree) {
    return positionInCell(unit.start(tree));
  }

  /** Where one of the cell's trees ends. */
  public int end(Tree tree) {
    return positionInCell(unit.end(tree));
  }

  /** One of the cell's trees as it was written. */
  public String text(Tree tree) {
    return cell.source().substring(start(tree), end(tree));
  }

  /** An expression's type, unless an error hides it. */
  public Optional<TypeMirror> typeOf(Tree tree) {
    return Optional.ofNullable(mirrorOf(tree))
        .filter(type -> type.getKind() != TypeKind.ERROR && type.getKind() != TypeKind.NONE);
  }

  /** An expression's type, also where that does not fit its place. */
  public Optional<TypeMirror> typeBeforeError(Tree tree) {
    return typeOf(tree)
        .or(
            () ->
                mirrorOf(tree) instanceof ErrorType error
                    ? Optional.ofNullable(unit.trees().getOriginalType(error))
                    : Optional.empty());
  }

  /** Whether the cell or its context has a method of this name. */
  public boolean declaresMethod(String name) {
    return layout.methods().contains(name);
  }

  /** Whether a statement stands in the cell itself, and not in a loop, a branch or a body. */
  public boolean isTopLevel(TreePath statement) {
    return statement.getLeaf() instanceof StatementTree
        && copyAt(unit.start(statement.getParentPath().getLeaf())).isEmpty();
  }

  /** A class by the name that cells know it by. */
  public Optional<TypeElement> typeNamed(String name) {
    Elements elements = unit.task().getElements();
    return Optional.ofNullable(
        elements.getTypeElement(elements.getModuleElement(""), renamer().rename(name)));
  }

  /** Whether a type is the class of this name, or a subtype. */
  public boolean isA(TypeMirror type, String className) {
    Types types = unit.task().getTypes();
    return type.getKind() == TypeKind.DECLARED
        && typeNamed(className)
            .filter(named -> types.isSubtype(types.erasure(type), types.erasure(named.asType())))
            .isPresent();
  }

  /** Whether an expression is of the class of this name, or of a subtype. */
  public boolean isA(Tree tree, String className) {
    return typeOf(tree).filter(type -> isA(type, className)).isPresent();
  }

  /** The compiler's words without the names that the layout made up. */
  public static String withoutOwnNames(String text) {
    return OWN_NAME.matcher(OWN_LOCATION.matcher(text).replaceAll("")).replaceAll("");
  }

  /** A type without its packages. */
  public static String shortName(TypeMirror type) {
    return JavaText.shortType(withoutOwnNames(type.toString()));
  }

  private @Nullable TypeMirror mirrorOf(Tree tree) {
    return unit.trees().getTypeMirror(new TreePath(new TreePath(unit.tree()), tree));
  }

  private boolean comesOfLayout(Diagnostic<?> error) {
    String message = error.getMessage(Locale.ROOT);
    if (message.contains("self-referencing") || message.contains(Layout.OWN + "Unknown")) {
      return true;
    }
    Matcher name =
        NAME.matcher(unit.text()).region((int) error.getPosition(), unit.text().length());
    return ONLY_FOR_LOCALS.contains(error.getCode())
        && name.lookingAt()
        && layout.variables().contains(name.group());
  }

  private Mistake mistakeOf(Diagnostic<?> diagnostic) {
    CompilerError error = CompilerError.of(diagnostic, unit.text(), renamer());
    int start =
        positionInCell(
            copyAt(error.start()).isPresent() ? error.start() : (int) diagnostic.getPosition());
    int end = Math.min(Math.max(positionInCell(error.end()), start + 1), cell.source().length());
    return new Mistake(
        start,
        positionInCell((int) diagnostic.getPosition()),
        end,
        diagnostic.getCode(),
        CompilerError.withShortNames(withoutOwnNames(error.messageForCell())));
  }

  private int positionInCell(int position) {
    return copyAt(position)
        .map(copy -> cell.sourcePosition(copy.startInCell() + position - copy.start()))
        .orElse(0);
  }

  private Optional<Layout.Copy> copyAt(long position) {
    return layout.copies().stream()
        .filter(copy -> copy.start() <= position && position <= copy.start() + copy.length())
        .findFirst();
  }
}

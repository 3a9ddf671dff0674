package dev.kindling.kernel.export.bind;

import com.sun.source.tree.VariableTree;

/** A cell variable. Declaring it again with the same type only assigns to it. */
public final class CellVariable implements Declared {
  private final BoundCode declaration;
  private final boolean isPrelude;
  private final boolean holdsRdd;
  private boolean mayBeDeclaredAgain;

  CellVariable(BoundCode declaration, boolean isPrelude) {
    this.declaration = declaration;
    this.isPrelude = isPrelude;
    holdsRdd = Receivers.isSparks(tree(), declaration);
  }

  @Override
  public String name() {
    return tree().getName().toString();
  }

  /** Its first declaration, bound to what came before. */
  public BoundCode declaration() {
    return declaration;
  }

  /** The syntax of that declaration. */
  public VariableTree tree() {
    return (VariableTree) declaration.fragment().tree();
  }

  /** Whether it is the {@code spark} or {@code sc} that a notebook starts with. */
  public boolean isPrelude() {
    return isPrelude;
  }

  boolean holdsRdd() {
    return holdsRdd;
  }

  /** Whether a later variable of its name may be this one, for all that their types' text shows. */
  boolean mayBeDeclaredAgain() {
    return mayBeDeclaredAgain;
  }

  void noteUnclearRedeclaration() {
    mayBeDeclaredAgain = true;
  }
}

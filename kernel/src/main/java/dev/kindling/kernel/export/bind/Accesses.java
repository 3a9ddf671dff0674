package dev.kindling.kernel.export.bind;

import dev.kindling.kernel.export.read.ClassIndex;
import dev.kindling.kernel.export.read.Scaffold;
import dev.kindling.kernel.export.read.Use;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the variables that code reaches. */
final class Accesses {
  private final ClassIndex index;
  private final Scaffold scaffold;
  private final IdentityHashMap<BoundCode, List<Access>> known = new IdentityHashMap<>();

  private record Effect(CellVariable variable, boolean writes, Timing timing) {}

  private record Visit(Definition definition, Timing timing) {}

  Accesses(ClassIndex index, Scaffold scaffold) {
    this.index = index;
    this.scaffold = scaffold;
  }

  Closures closuresOf(BoundCode code) {
    return new Closures(code, index, scaffold);
  }

  List<Access> in(BoundCode code) {
    return known.computeIfAbsent(code, this::find);
  }

  private List<Access> find(BoundCode code) {
    List<Access> accesses = new ArrayList<>();
    for (Use use : code.uses().free()) {
      Set<Effect> effects = new LinkedHashSet<>();
      collect(code, use, Timing.NOW, effects, new HashSet<>());
      for (Effect effect : effects) {
        boolean isDirect = code.resolve(use).orElseThrow() instanceof CellVariable;
        Timing site = closuresOf(code).around(use.path());
        accesses.add(
            new Access(
                effect.variable(), code, use, isDirect, effect.writes(), site, effect.timing()));
      }
    }
    return accesses;
  }

  private void collect(
      BoundCode code, Use use, Timing outer, Set<Effect> effects, Set<Visit> visited) {
    Declared declared = code.resolve(use).orElse(null);
    if (declared == null) {
      return;
    }
    Closures closures = closuresOf(code);
    Timing here = outer.then(closures.around(use.path()));
    switch (declared) {
      case CellVariable variable ->
          effects.add(new Effect(variable, use.write().isPresent(), here));
      case Definition method when !method.isType() ->
          enter(new Visit(method, here), code, effects, visited);
      case Definition type ->
          use.instantiation()
              .map(creation -> new Visit(type, here.then(closures.ofObject(creation))))
              .ifPresent(visit -> enter(visit, code, effects, visited));
    }
  }

  private void enter(Visit visit, BoundCode from, Set<Effect> effects, Set<Visit> visited) {
    if (visited.add(visit)) {
      for (Definition.Part part : visit.definition().parts()) {
        BoundCode body = part.boundIn(from.environment());
        body.uses().free().forEach(use -> collect(body, use, visit.timing(), effects, visited));
      }
    }
  }
}

package dev.kindling.kernel.draft;

import static java.util.Objects.requireNonNullElse;

import dev.kindling.kernel.assist.Problem;
import dev.kindling.kernel.magic.KnownMagic;
import dev.kindling.kernel.shell.Piece;
import dev.kindling.kernel.source.CellText;
import dev.kindling.kernel.source.Declaration;
import dev.kindling.kernel.source.Identifiers;
import dev.kindling.kernel.source.Place;
import dev.kindling.kernel.source.Renamer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import jdk.jshell.JShell;

/** Makes drafts, each with only the declarations that its cell needs. It belongs to one thread. */
public final class Drafts implements AutoCloseable {
  private static final int SHAPES_KEPT = 10_000;

  /** Beyond so many, a {@code var} that builds on others stays untyped: a long chain is slow. */
  private static final int MOST_PARTS_FOLLOWED = 40;

  private static final Pattern IMPORT = Pattern.compile("\\bimport\\b");

  private final Renamer renamer;
  private final Compiler compiler;
  private final JShell splitter = JShell.builder().executionEngine("local").build();
  private final Map<String, Shape> shapes = new HashMap<>();

  /** Drafts for cells that are compiled against this class path. */
  public Drafts(Renamer renamer, List<Path> classPath) {
    this.renamer = renamer;
    compiler = new Compiler(classPath);
  }

  public Compiler compiler() {
    return compiler;
  }

  public Renamer renamer() {
    return renamer;
  }

  /** A cell's text, under no label. */
  public CellText textOf(String source) {
    return new CellText("", "", source, renamer);
  }

  /** Whether a cell ends inside a snippet. */
  public boolean isCutShort(CellText cell) {
    List<Piece> pieces = split(cell);
    return !pieces.isEmpty() && pieces.getLast().isCutShort();
  }

  /** The first mistake in a cell's syntax, after which nothing is certain. */
  public Optional<Problem> syntaxErrorIn(CellText cell) {
    for (Part part : partsOf(cell)) {
      Shape.SyntaxError error = part.shape().error().orElse(null);
      if (error != null) {
        int last = cell.java().stripTrailing().length() - 1;
        int start = cell.sourcePosition(Math.min(part.start() + error.position(), last));
        int end = Math.min(start + 1, cell.source().length());
        String message = KnownMagic.complaintAt(cell.source(), start).orElse(error.message());
        return Optional.of(new Problem(start, end, message, List.of()));
      }
    }
    return Optional.empty();
  }

  /** The cell with its types. */
  public Draft of(CellText cell, Context context) {
    return of(cell, context, _ -> false);
  }

  /** The same, with further names in force that the cell does not mention yet. */
  public Draft of(CellText cell, Context context, Predicate<String> alsoWanted) {
    List<Part> toRun = new ArrayList<>(neededFrom(context.unrunCells(), cell));
    toRun.addAll(partsOf(cell));
    Set<String> wanted = new HashSet<>();
    toRun.forEach(part -> wanted.addAll(Identifiers.mentionedIn(part.code())));
    context.inForce().stream().map(Declaration::name).filter(alsoWanted).forEach(wanted::add);
    Set<String> untyped = new HashSet<>();
    var layout = new Layout(neededInForce(context.inForce(), wanted, untyped), toRun, untyped);
    return new Draft(cell, context, layout, this);
  }

  @Override
  public void close() {
    splitter.close();
    compiler.close();
  }

  /** Goes up the notebook, and parses only the cells that may declare what is still missing. */
  private List<Part> neededFrom(List<String> unrunCells, CellText drafted) {
    Deque<Part> needed = new ArrayDeque<>();
    Set<String> missing = Identifiers.mentionedIn(drafted.java());
    for (String source : unrunCells.reversed()) {
      CellText cell = textOf(source);
      if (IMPORT.matcher(cell.java()).find()
          || !Collections.disjoint(missing, Identifiers.perhapsDeclaredIn(cell.java()))) {
        List<Part> parts = declarationsOf(cell);
        parts.stream()
            .filter(
                part ->
                    needed.size() < MOST_PARTS_FOLLOWED
                        || !part.shape().declared().containsValue(Shape.INFERRED))
            .forEach(part -> missing.addAll(Identifiers.mentionedIn(part.code())));
        parts.reversed().forEach(needed::addFirst);
        parts.stream()
            .filter(part -> !part.is(Shape.Kind.METHOD))
            .forEach(part -> missing.removeAll(part.shape().declared().keySet()));
      }
    }
    return List.copyOf(needed);
  }

  private List<Part> declarationsOf(CellText cell) {
    return partsOf(cell).stream()
        .filter(part -> part.shape().error().isEmpty() && !part.shape().outline().isEmpty())
        .map(Part::elsewhere)
        .toList();
  }

  private List<Part> neededInForce(
      List<Declaration> inForce, Set<String> wanted, Set<String> untyped) {
    Map<String, List<Declaration>> untaken =
        inForce.stream()
            .collect(Collectors.groupingBy(Declaration::name, HashMap::new, Collectors.toList()));
    List<Part> needed = new ArrayList<>();
    Deque<String> names = new ArrayDeque<>(wanted);
    // Imports have no name, and are always needed.
    names.push("");
    while (!names.isEmpty()) {
      for (Declaration each :
          requireNonNullElse(untaken.remove(names.pop()), List.<Declaration>of())) {
        var part = new Part(each.java(), shapeOf(each.java()), each.origin(), Part.ELSEWHERE);
        if (part.shape().error().isPresent()) {
          untyped.add(each.name());
        } else {
          needed.add(part);
          names.addAll(Identifiers.mentionedIn(part.code()));
        }
      }
    }
    return needed;
  }

  private List<Part> partsOf(CellText cell) {
    return split(cell).stream()
        .map(
            piece ->
                new Part(
                    piece.source(),
                    shapeOf(piece.source()),
                    new Place(cell, cell.lineAt(piece.start())),
                    piece.start()))
        .toList();
  }

  private List<Piece> split(CellText cell) {
    return Piece.split(cell.java(), splitter.sourceCodeAnalysis());
  }

  private Shape shapeOf(String snippet) {
    if (shapes.size() > SHAPES_KEPT) {
      shapes.clear();
    }
    return shapes.computeIfAbsent(snippet, _ -> Shapes.of(snippet, compiler));
  }
}

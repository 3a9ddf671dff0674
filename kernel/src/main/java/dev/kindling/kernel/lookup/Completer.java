package dev.kindling.kernel.lookup;

import dev.kindling.kernel.assist.Completion;
import dev.kindling.kernel.assist.Completions;
import dev.kindling.kernel.draft.Context;
import dev.kindling.kernel.draft.Drafts;
import dev.kindling.kernel.magic.KnownMagic;
import dev.kindling.kernel.magic.Magic;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Suggests what could stand at the cursor in a cell of Java. */
public record Completer(Drafts drafts, ClassNames classNames) {
  private static final int MAX_MATCHES = 1_000;
  private static final Pattern MAGIC_SO_FAR = Pattern.compile("%+\\w*");
  private static final List<String> KEYWORDS =
      List.of(
          """
          boolean break byte case catch char class continue default do double else enum extends false
          final finally float for if implements import instanceof int interface long new null record
          return short static switch throw throws true try var void while yield\
          """
              .split("\\s+"));

  /** The matches for the part of a name that stands before the cursor. */
  public Completions complete(String code, int cursor, Context context) {
    for (Magic magic : Magic.atTopOf(code)) {
      if (magic.start() < cursor && cursor <= magic.end()) {
        return magics(code.substring(magic.start(), cursor), cursor);
      }
    }
    Word word = Word.around(code, cursor);
    if (!word.isInCode()) {
      return Completions.none(cursor);
    }
    String prefix = code.substring(word.start(), cursor);
    return Sight.from(word, prefix, drafts, context, classNames)
        .map(
            sight ->
                new Completions(matches(sight, prefix, word.followsNew()), word.start(), cursor))
        .orElseGet(() -> Completions.none(cursor));
  }

  private static Completions magics(String typed, int cursor) {
    if (!MAGIC_SO_FAR.matcher(typed).matches()) {
      return Completions.none(cursor);
    }
    List<Completion> matches =
        Stream.of(KnownMagic.values())
            .filter(magic -> magic.word().startsWith(typed))
            .map(magic -> new Completion(magic.word(), Completion.Kind.OTHER, magic.example()))
            .toList();
    return new Completions(matches, cursor - typed.length(), cursor);
  }

  private List<Completion> matches(Sight sight, String prefix, boolean onlyClasses) {
    Stream<String> keywords = sight.isUnqualified() ? KEYWORDS.stream() : Stream.empty();
    Stream<String> length = sight.followsArray() ? Stream.of("length") : Stream.empty();
    Set<String> taken = new HashSet<>();
    return Stream.of(
            length.map(name -> new Completion(name, Completion.Kind.FIELD, "int")),
            symbols(sight),
            keywords.map(word -> new Completion(word, Completion.Kind.KEYWORD, "")),
            sight.classes().map(Completer::ofClass).sorted(Comparator.comparing(Completion::text)),
            sight.packages().map(name -> new Completion(name, Completion.Kind.PACKAGE, "")))
        .flatMap(matches -> matches)
        .filter(
            match ->
                !onlyClasses
                    || match.kind() == Completion.Kind.TYPE
                    || match.kind() == Completion.Kind.PACKAGE)
        .filter(match -> match.text().startsWith(prefix) && taken.add(match.kind() + match.text()))
        .limit(MAX_MATCHES)
        .toList();
  }

  /** One match for all overloads. Variables come first, and what every object has comes last. */
  private Stream<Completion> symbols(Sight sight) {
    Map<String, List<Symbol>> byName =
        sight
            .symbols()
            .collect(Collectors.groupingBy(symbol -> symbol.name() + " " + symbol.kind()));
    Comparator<Symbol> order =
        Comparator.<Symbol, Boolean>comparing(symbol -> symbol.kind() != Completion.Kind.VARIABLE)
            .thenComparing(
                symbol ->
                    String.valueOf(symbol.element().getEnclosingElement())
                        .equals("java.lang.Object"))
            .thenComparing(Symbol::name);
    return byName.values().stream()
        .sorted(Comparator.comparing(List::getFirst, order))
        .map(this::ofOverloads);
  }

  private Completion ofOverloads(List<Symbol> overloads) {
    Symbol first = overloads.getFirst();
    String detail =
        switch (first.kind()) {
          case METHOD -> signatureAmong(overloads);
          case TYPE -> first.signature(drafts.renamer());
          default -> first.typeName();
        };
    return new Completion(first.name(), first.kind(), detail);
  }

  private String signatureAmong(List<Symbol> overloads) {
    List<Symbol> different = Symbol.distinctOverloads(overloads);
    String signature = different.getFirst().signature(drafts.renamer());
    return different.size() == 1 ? signature : signature + " +" + (different.size() - 1);
  }

  private static Completion ofClass(String name) {
    int dot = name.lastIndexOf('.');
    return new Completion(name.substring(dot + 1), Completion.Kind.TYPE, name.substring(0, dot));
  }
}

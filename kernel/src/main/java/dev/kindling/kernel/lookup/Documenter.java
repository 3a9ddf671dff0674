package dev.kindling.kernel.lookup;

import dev.kindling.kernel.assist.Completion;
import dev.kindling.kernel.assist.Documentation;
import dev.kindling.kernel.draft.Context;
import dev.kindling.kernel.draft.Draft;
import dev.kindling.kernel.draft.Drafts;
import dev.kindling.kernel.magic.KnownMagic;
import dev.kindling.kernel.magic.Magic;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.util.ElementFilter;

/** Describes the name at the cursor, or else the call around it. */
public final class Documenter {
  private final Drafts drafts;
  private final ClassNames classNames;
  private final ApiSources sources;

  /** A documenter that has read no sources yet. */
  public Documenter(Drafts drafts, ClassNames classNames) {
    this.drafts = drafts;
    this.classNames = classNames;
    sources = new ApiSources(drafts.compiler());
  }

  /** One entry for each overload. */
  public List<Documentation> document(String code, int cursor, Context context) {
    for (Magic magic : Magic.atTopOf(code)) {
      if (magic.start() <= cursor && cursor <= magic.end()) {
        return KnownMagic.of(magic)
            .map(known -> new Documentation(known.example(), known.summary()))
            .stream()
            .toList();
      }
    }
    Word here = Word.around(code, cursor);
    Stream<Word> name =
        here.isInCode() && SourceVersion.isName(here.text()) ? Stream.of(here) : Stream.empty();
    return Stream.concat(name, here.enclosingCalls().stream().limit(1))
        .flatMap(
            word ->
                Sight.from(word, word.text(), drafts, context, classNames)
                    .map(sight -> describe(word, sight))
                    .stream())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private List<Documentation> describe(Word word, Sight sight) {
    Draft draft = sight.draft();
    Stream<Symbol> classes =
        sight
            .classes()
            .filter(name -> name.endsWith("." + word.text()))
            .flatMap(name -> draft.typeNamed(name).stream())
            .map(Symbol::of);
    Map<Boolean, List<Symbol>> named =
        Stream.concat(sight.symbols(), classes)
            .filter(symbol -> symbol.name().equals(word.text()))
            .collect(Collectors.partitioningBy(symbol -> symbol.kind() == Completion.Kind.METHOD));
    List<Symbol> methods = Symbol.distinctOverloads(named.getOrDefault(true, List.of()));
    List<Symbol> other = named.getOrDefault(false, List.of()).stream().limit(1).toList();
    List<Symbol> meant;
    if (word.isCalled() && word.followsNew()) {
      meant = other.stream().flatMap(Documenter::constructorsOf).toList();
    } else {
      meant = word.isCalled() || other.isEmpty() ? methods : other;
    }
    return meant.stream().map(symbol -> describe(symbol, draft)).toList();
  }

  private static Stream<Symbol> constructorsOf(Symbol type) {
    boolean isTheUsers = type.type().toString().startsWith("$");
    return ElementFilter.constructorsIn(type.element().getEnclosedElements()).stream()
        .filter(constructor -> isTheUsers || constructor.getModifiers().contains(Modifier.PUBLIC))
        .map(Symbol::of)
        .filter(Symbol::isForCells);
  }

  private Documentation describe(Symbol symbol, Draft draft) {
    Optional<ApiSources.Entry> entry = sources.find(symbol, draft.renamer());
    String signature =
        symbol.element() instanceof ExecutableElement method
            ? symbol.signatureOf(
                method, entry.map(ApiSources.Entry::parameterNames).orElse(List.of()))
            : symbol.signature(draft.renamer());
    String text =
        entry
            .map(ApiSources.Entry::text)
            .orElseGet(
                () ->
                    JavadocText.of(
                        draft.unit().trees().getDocCommentTree(symbol.element()),
                        draft.unit().trees()));
    return new Documentation(signature, text);
  }
}

package dev.kindling.spark.embedded.sql;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Accumulator;
import dev.kindling.engine.sql.plan.AggregateCall;
import dev.kindling.engine.sql.plan.Aggregation;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Notation;
import dev.kindling.engine.sql.plan.Operation;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.settings.SqlSettings;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.vector.Batch;
import dev.kindling.engine.sql.vector.Vector;
import dev.kindling.spark.sql.expressions.Aggregator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A user's aggregator, whose input is made of its arguments.
 *
 * @param typed whether those are a Dataset's columns, and not chosen by the user
 */
public record UserAggregate<I, B, O>(
    Aggregator<I, B, O> aggregator, Encoding<?> input, boolean typed) implements Defined.Body {
  public static Defined ofColumns(Aggregator<?, ?, ?> aggregator, Encoding<?> input) {
    return Defined.of(new UserAggregate<>(aggregator, input, false));
  }

  /** A call on whole rows, until {@link #reading} says otherwise. */
  public static Term ofDataset(Aggregator<?, ?, ?> aggregator) {
    return new Term.UserCall(
        aggregator.name(),
        Defined.of(new UserAggregate<>(aggregator, Encoding.ROWS, true)),
        List.of(Term.Star.ALL));
  }

  /** The term, with its typed aggregators reading these columns with this encoder. */
  public static Term reading(Term term, Encoding<?> encoding, List<Term> columns) {
    return switch (term) {
      case Term.As alias -> new Term.As(reading(alias.value(), encoding, columns), alias.names());
      case Term.Cast cast ->
          new Term.Cast(
              reading(cast.value(), encoding, columns), cast.type(), cast.failing(), cast.origin());
      case Term.Call call ->
          new Term.Call(
              call.function(),
              Trees.mapped(call.arguments(), each -> reading(each, encoding, columns)),
              call.modifiers(),
              call.origin());
      case Term.UserCall(String name, Defined defined, var _)
          when defined.body() instanceof UserAggregate<?, ?, ?> body && body.typed ->
          new Term.UserCall(
              name, Defined.of(new UserAggregate<>(body.aggregator, encoding, true)), columns);
      default -> term;
    };
  }

  @Override
  public String defaultName() {
    return typed ? aggregator.name() : aggregator.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public Expr call(Defined function, List<Expr> arguments, SqlSettings settings) {
    Struct given = Defined.schemaOf(arguments);
    Encoding.RowReader<?> reader = input.readerOf(typed ? given : namedAsInput(given), settings);
    Codec buffers = Encoding.of(aggregator.bufferEncoder()).requireCodec();
    Codec results = Encoding.of(aggregator.outputEncoder()).requireCodec();
    Decoder states = buffers.decoderOf(buffers.type(), Codec.Reading.under(settings));
    String name = function.shownName();
    Notation notation =
        typed
            ? (_, _) ->
                name + "(" + input.javaType().getName().replace("dev.kindling", "org.apache") + ")"
            : Notation.call(name.toLowerCase(Locale.ROOT));
    var aggregation =
        new Aggregation(
            "udaf",
            aggregator,
            Set.of(Operation.Trait.USER_CODE),
            notation,
            List.of(buffers.type()),
            Aggregation.Buffer.OBJECT,
            context -> new Buffers<>(context.own(aggregator), reader, buffers, states, results));
    return new AggregateCall(
        aggregation, arguments, false, null, results.type(), function.nullable());
  }

  /** Arguments are taken by their places. */
  private Struct namedAsInput(Struct given) {
    List<String> names = input.columns().names();
    if (names.size() != given.fields().size()) {
      throw QueryException.analysis(
          "WRONG_NUM_ARGS.WITHOUT_SUGGESTION",
          defaultName()
              + " takes "
              + names.size()
              + " arguments, not "
              + given.fields().size()
              + ".");
    }
    return new Struct(
        IntStream.range(0, names.size())
            .mapToObj(index -> new Struct.Field(names.get(index), given.types().get(index), true))
            .toList());
  }

  @SuppressWarnings({"unchecked", "NullAway"}) // The user's buffers and results may be null.
  private static final class Buffers<I, B, O> implements Accumulator {
    private static final int BYTES_PER_BUFFER = 128;

    private final Aggregator<I, B, O> aggregator;
    private final Encoding.RowReader<?> inputs;
    private final Codec stateCodec;
    private final Decoder stateDecoder;
    private final Codec resultCodec;
    private final List<B> buffers = new ArrayList<>();

    Buffers(
        Aggregator<I, B, O> aggregator,
        Encoding.RowReader<?> inputs,
        Codec stateCodec,
        Decoder stateDecoder,
        Codec resultCodec) {
      this.aggregator = aggregator;
      this.inputs = inputs;
      this.stateCodec = stateCodec;
      this.stateDecoder = stateDecoder;
      this.resultCodec = resultCodec;
    }

    @Override
    public void ensureGroups(int count) {
      while (buffers.size() < count) {
        buffers.add(aggregator.zero());
      }
    }

    @Override
    public void add(int[] groups, Batch arguments) {
      for (int row = 0; row < arguments.size(); row++) {
        buffers.set(
            groups[row],
            aggregator.reduce(buffers.get(groups[row]), (I) inputs.read(arguments.row(row))));
      }
    }

    @Override
    public void merge(int[] groups, Batch states) {
      for (int row = 0; row < states.size(); row++) {
        buffers.set(
            groups[row],
            aggregator.merge(
                buffers.get(groups[row]), (B) stateDecoder.decode(states.column(0).get(row))));
      }
    }

    @Override
    public Batch states(int from, int to) {
      return Batch.of(
          to - from,
          Vector.of(
              stateCodec.type(),
              buffers.subList(from, to).stream().map(stateCodec::encode).toList()));
    }

    @Override
    public Vector results(int from, int to) {
      return Vector.of(
          resultCodec.type(),
          buffers.subList(from, to).stream()
              .map(buffer -> resultCodec.encode(aggregator.finish(buffer)))
              .toList());
    }

    @Override
    public long bytes() {
      return (long) buffers.size() * BYTES_PER_BUFFER;
    }
  }
}

package dev.kindling.spark.sql;

import dev.kindling.engine.sql.parser.SqlParser;
import dev.kindling.engine.sql.plan.Subquery;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.syntax.WindowSyntax;
import dev.kindling.spark.embedded.sql.ColumnNames;
import dev.kindling.spark.embedded.sql.ColumnText;
import dev.kindling.spark.embedded.sql.Errors;
import dev.kindling.spark.embedded.sql.JavaValues;
import dev.kindling.spark.scala.Function1;
import dev.kindling.spark.scala.collection.immutable.Seq;
import dev.kindling.spark.scala.jdk.javaapi.CollectionConverters;
import dev.kindling.spark.sql.expressions.WindowSpec;
import dev.kindling.spark.sql.types.DataType;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * An expression over a Dataset's columns. Wherever it takes an object, that is a column or a
 * literal.
 */
@SuppressWarnings("checkstyle:MethodName")
public class Column {
  private static final AtomicLong NEXT_PARAMETER = new AtomicLong();

  private final Term term;

  public Column(String name) {
    this(ColumnNames.term(name));
  }

  Column(Term term) {
    this.term = term;
  }

  /** Not part of Spark's API. */
  public static Column of(Term term) {
    return new Column(term);
  }

  /** Not part of Spark's API. */
  public static List<Term> terms(Column... columns) {
    return Arrays.stream(columns).map(column -> column.term).toList();
  }

  /** Not part of Spark's API. */
  public static Column[] named(String first, String... others) {
    return Stream.concat(Stream.of(first), Arrays.stream(others))
        .map(Column::new)
        .toArray(Column[]::new);
  }

  /** A call of a function that SQL knows by this name. */
  static Column fn(String name, @Nullable Object... arguments) {
    return of(new Term.Call(name, termsOf(arguments), Term.Modifiers.NONE, null));
  }

  /** A call of an aggregate with DISTINCT. */
  static Column distinct(String name, @Nullable Object... arguments) {
    return of(new Term.Call(name, termsOf(arguments), Term.Modifiers.DISTINCT, null));
  }

  /** A higher-order function's argument. The body gets a column for each parameter. */
  static Column lambda(int arity, Function<List<Column>, Column> body) {
    List<String> names =
        Stream.of("x", "y", "z")
            .limit(arity)
            .map(letter -> letter + "_" + NEXT_PARAMETER.incrementAndGet())
            .toList();
    return of(new Term.Arrow(names, body.apply(names.stream().map(Column::new).toList()).term));
  }

  static Term termOf(@Nullable Object value) {
    return value instanceof Column column
        ? column.term
        : new Term.Resolved(Errors.translating(() -> JavaValues.literal(value)));
  }

  Term term() {
    return term;
  }

  /** Null if either side is; see {@link #eqNullSafe}. */
  public Column equalTo(@Nullable Object other) {
    return fn("=", this, other);
  }

  public Column notEqual(@Nullable Object other) {
    return fn("not", equalTo(other));
  }

  /** Null equals null, and the result is never null. */
  public Column eqNullSafe(@Nullable Object other) {
    return fn("<=>", this, other);
  }

  public Column gt(@Nullable Object other) {
    return fn(">", this, other);
  }

  public Column geq(@Nullable Object other) {
    return fn(">=", this, other);
  }

  public Column lt(@Nullable Object other) {
    return fn("<", this, other);
  }

  public Column leq(@Nullable Object other) {
    return fn("<=", this, other);
  }

  /** Both ends count. */
  public Column between(@Nullable Object low, @Nullable Object high) {
    return geq(low).and(leq(high));
  }

  public Column isNull() {
    return fn("isnull", this);
  }

  public Column isNotNull() {
    return fn("isnotnull", this);
  }

  public Column isNaN() {
    return fn("isnan", this);
  }

  public Column isin(@Nullable Object... values) {
    return of(
        new Term.Call(
            "in", Trees.concat(List.of(term), termsOf(values)), Term.Modifiers.NONE, null));
  }

  /** Whether the Dataset has it as a row. */
  public Column isin(Dataset<?> rows) {
    List<Term> values =
        term instanceof Term.Call row && row.function().equals("struct")
            ? row.arguments()
            : List.of(term);
    return of(new Term.Nested(Subquery.Kind.IN, rows.rows(), values, null));
  }

  public Column isin(Seq<Object> values) {
    return isInCollection(CollectionConverters.asJava(values));
  }

  public Column isInCollection(Iterable<?> values) {
    return isin(StreamSupport.stream(values.spliterator(), false).toArray());
  }

  public Column and(Column other) {
    return fn("and", this, other);
  }

  public Column or(Column other) {
    return fn("or", this, other);
  }

  public Column unary_$bang() {
    return fn("not", this);
  }

  public Column unary_$minus() {
    return fn("negative", this);
  }

  public Column $eq$eq$eq(@Nullable Object other) {
    return equalTo(other);
  }

  public Column $greater(@Nullable Object other) {
    return gt(other);
  }

  public Column $less(@Nullable Object other) {
    return lt(other);
  }

  public Column plus(@Nullable Object other) {
    return fn("+", this, other);
  }

  public Column minus(@Nullable Object other) {
    return fn("-", this, other);
  }

  public Column multiply(@Nullable Object other) {
    return fn("*", this, other);
  }

  /** Whole numbers give a double. Dividing by zero fails. */
  public Column divide(@Nullable Object other) {
    return fn("/", this, other);
  }

  public Column mod(@Nullable Object other) {
    return fn("%", this, other);
  }

  public Column bitwiseAND(@Nullable Object other) {
    return fn("&", this, other);
  }

  public Column bitwiseOR(@Nullable Object other) {
    return fn("|", this, other);
  }

  public Column bitwiseXOR(@Nullable Object other) {
    return fn("^", this, other);
  }

  public Column like(String pattern) {
    return fn("like", this, pattern);
  }

  public Column ilike(String pattern) {
    return fn("ilike", this, pattern);
  }

  /** Whether the regular expression matches anywhere in it. */
  public Column rlike(String regex) {
    return fn("rlike", this, regex);
  }

  public Column contains(@Nullable Object text) {
    return fn("contains", this, text);
  }

  public Column startsWith(String text) {
    return fn("startswith", this, text);
  }

  public Column startsWith(Column text) {
    return fn("startswith", this, text);
  }

  public Column endsWith(String text) {
    return fn("endswith", this, text);
  }

  public Column endsWith(Column text) {
    return fn("endswith", this, text);
  }

  /** The first character is at 1. */
  public Column substr(int start, int length) {
    return fn("substr", this, start, length);
  }

  public Column substr(Column start, Column length) {
    return fn("substr", this, start, length);
  }

  /** Adds a branch to what {@code functions.when} began. */
  public Column when(Column condition, @Nullable Object value) {
    return withBranch("when", condition, value);
  }

  /** Ends what {@code functions.when} began. Without it, the other rows get null. */
  public Column otherwise(@Nullable Object value) {
    return withBranch("otherwise", new Object[] {value});
  }

  /** An array's element, counted from 0, or a map's value. */
  public Column getItem(Object key) {
    return of(new Term.Extract(term, termOf(key), null));
  }

  public Column apply(Object key) {
    return getItem(key);
  }

  public Column getField(String name) {
    return getItem(name);
  }

  /** The struct with a field added or replaced. */
  public Column withField(String path, Column value) {
    return fn("withfield", this, path, value);
  }

  /** The struct without these fields. One that it does not have is passed over. */
  public Column dropFields(Seq<String> paths) {
    Column rest = this;
    for (String path : CollectionConverters.asJava(paths)) {
      rest = fn("dropfield", rest, path);
    }
    return rest;
  }

  /** Calls the function with this column, so that steps can be chained. */
  public Column transform(Function1<Column, Column> step) {
    return step.apply(this);
  }

  public Column as(String name) {
    return name(name);
  }

  /** Names each column of a generator. */
  public Column as(String[] names) {
    return of(new Term.As(term, List.of(names)));
  }

  /** Says of which type it is, for a typed Dataset's {@code select} and {@code agg}. */
  public <U> TypedColumn<Object, U> as(Encoder<U> encoder) {
    return TypedColumn.of(term, encoder);
  }

  public Column alias(String name) {
    return name(name);
  }

  public Column name(String name) {
    return as(new String[] {name});
  }

  /** A value that the type cannot hold is an error. */
  public Column cast(DataType type) {
    return of(new Term.Cast(term, type.sqlType(), true, null));
  }

  public Column cast(String type) {
    return cast(typeNamed(type));
  }

  /** A value that the type cannot hold is null. */
  public Column try_cast(DataType type) {
    return of(new Term.Cast(term, type.sqlType(), false, null));
  }

  public Column try_cast(String type) {
    return try_cast(typeNamed(type));
  }

  /** Nulls come first. */
  public Column asc() {
    return asc_nulls_first();
  }

  public Column asc_nulls_first() {
    return ordered(true, true);
  }

  public Column asc_nulls_last() {
    return ordered(true, false);
  }

  /** Nulls come last. */
  public Column desc() {
    return desc_nulls_last();
  }

  public Column desc_nulls_first() {
    return ordered(false, true);
  }

  public Column desc_nulls_last() {
    return ordered(false, false);
  }

  public Column over(WindowSpec window) {
    return of(new Term.Over(term, window.syntax(), null));
  }

  /** Over all rows, which it brings into one partition. */
  public Column over() {
    return of(new Term.Over(term, WindowSyntax.WHOLE, null));
  }

  /** Whether two columns are written alike. To compare their values, use {@link #equalTo}. */
  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Column column && term.equals(column.term);
  }

  @Override
  public final int hashCode() {
    return toString().hashCode();
  }

  @Override
  public String toString() {
    return ColumnText.of(term);
  }

  private Column ordered(boolean ascending, boolean nullsFirst) {
    return of(new Term.Ordered(Term.Ordered.of(term).key(), ascending, nullsFirst));
  }

  private Column withBranch(String method, @Nullable Object... parts) {
    if (!(term instanceof Term.Call cases)
        || !cases.function().equals("when")
        || cases.arguments().size() % 2 != 0) {
      throw new IllegalArgumentException(
          method + "() follows functions.when(), and nothing follows otherwise().");
    }
    return of(
        new Term.Call(
            "when", Trees.concat(cases.arguments(), termsOf(parts)), Term.Modifiers.NONE, null));
  }

  private static DataType typeNamed(String name) {
    return DataType.of(Errors.translating(() -> SqlParser.type(name)));
  }

  private static List<Term> termsOf(@Nullable Object[] values) {
    return Arrays.stream(values).map(Column::termOf).toList();
  }
}

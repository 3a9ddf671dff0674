package dev.kindling.spark.sql;

import static java.util.stream.Collectors.joining;

import dev.kindling.engine.sql.analysis.Analyzer;
import dev.kindling.engine.sql.error.Suggestions;
import dev.kindling.engine.sql.parser.SqlParser;
import dev.kindling.engine.sql.plan.Attribute;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.LocalRelation;
import dev.kindling.engine.sql.plan.Named;
import dev.kindling.engine.sql.plan.Plan;
import dev.kindling.engine.sql.plan.Subquery;
import dev.kindling.engine.sql.plan.Trees;
import dev.kindling.engine.sql.session.Caches;
import dev.kindling.engine.sql.session.Query;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Statement;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Identifiers;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.spark.ActiveCluster;
import dev.kindling.spark.embedded.sql.ColumnNames;
import dev.kindling.spark.embedded.sql.Encoding;
import dev.kindling.spark.embedded.sql.Errors;
import dev.kindling.spark.embedded.sql.UserAggregate;
import dev.kindling.spark.scala.Tuple2;
import dev.kindling.spark.sql.types.StructType;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What a {@link Dataset} is, and what it can tell without running. */
abstract class DatasetPlan<T> implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int FIELDS_IN_BRIEF = 2;

  /** A copy in a task has none of these. It fails when it is used. */
  private final transient EmbeddedSession session;

  private final transient Query query;
  private final transient Encoding<T> encoding;

  DatasetPlan(EmbeddedSession session, Query query, Encoding<T> encoding) {
    this.session = session;
    this.query = query;
    this.encoding = encoding;
  }

  public SparkSession sparkSession() {
    return session();
  }

  public Encoder<T> encoder() {
    return fixedEncoding();
  }

  public StructType schema() {
    return StructType.of(query().schema());
  }

  public String[] columns() {
    return schema().fieldNames();
  }

  /** Each column's name and type. */
  @SuppressWarnings("unchecked")
  public Tuple2<String, String>[] dtypes() {
    return (Tuple2<String, String>[])
        Arrays.stream(schema().fields())
            .map(field -> new Tuple2<>(field.name(), field.dataType().toString()))
            .toArray(Tuple2<?, ?>[]::new);
  }

  public void printSchema() {
    printSchema(Integer.MAX_VALUE);
  }

  public void printSchema(int depth) {
    System.out.println(schema().treeString(depth));
  }

  /** Prints the physical plan. After an action on this very Dataset, that is the final one. */
  public void explain() {
    explain(false);
  }

  /** If extended, the parsed, analyzed and optimized plans come first. */
  public void explain(boolean extended) {
    explain(extended ? "extended" : "simple");
  }

  /** The mode is simple, extended or formatted. */
  public void explain(String mode) {
    System.out.println(Errors.translating(() -> query().explain(mode)));
  }

  /** Whether the driver holds its rows. */
  public boolean isLocal() {
    return rows().plan() instanceof LocalRelation;
  }

  /** Whether the two have one plan, but for the ids of their columns. */
  public boolean sameSemantics(Dataset<T> other) {
    return Caches.key(rows().trimmed()).equals(Caches.key(other.rows().trimmed()));
  }

  public int semanticHash() {
    return Caches.key(rows().trimmed()).hashCode();
  }

  public boolean isStreaming() {
    return false;
  }

  /** This Dataset's own column, which stays apart from any namesake after a join. */
  public Column col(String name) {
    Term written = ColumnNames.term(name);
    if (written instanceof Term.Star star) {
      List<Named> all = Errors.translating(() -> analyzer().expand(star, rows()));
      return Column.of(
          all.stream().allMatch(Attribute.class::isInstance)
              ? new Term.Several(Named.attributes(all).stream().map(this::own).toList())
              : star);
    }
    Expr found = Errors.translating(() -> analyzer().bind(written, rows()));
    if (found instanceof Attribute column) {
      return Column.of(own(column));
    }
    List<String> parts = ((Term.Name) written).parts();
    return col(Identifiers.quote(parts.subList(0, parts.size() - 1)))
        .getField(parts.getLast())
        .as(parts.getLast());
  }

  public Column apply(String name) {
    return col(name);
  }

  /** The columns whose names match a regular expression, which stands in back quotes. */
  public Column colRegex(String quoted) {
    if (!quoted.matches("(?s)`.+`")) {
      return col(quoted);
    }
    Predicate<String> matches =
        Pattern.compile(quoted.substring(1, quoted.length() - 1), Pattern.CASE_INSENSITIVE)
            .asMatchPredicate();
    return Column.of(
        new Term.Several(
            rows().columns().stream()
                .filter(column -> matches.test(column.name()))
                .map(this::own)
                .toList()));
  }

  /** Its one value, as a subquery. */
  public Column scalar() {
    return Column.of(new Term.Nested(Subquery.Kind.SCALAR, rows(), List.of(), null));
  }

  /** Whether it has a row, as a subquery. */
  public Column exists() {
    return Column.of(new Term.Nested(Subquery.Kind.EXISTS, rows(), List.of(), null));
  }

  /** Gives it a name for SQL in this session. It runs nothing and keeps no rows. */
  public void createOrReplaceTempView(String name) {
    createView(name, Statement.ViewKind.TEMPORARY, Statement.IfExists.REPLACE);
  }

  public void createTempView(String name) throws AnalysisException {
    createView(name, Statement.ViewKind.TEMPORARY, Statement.IfExists.FAIL);
  }

  /** All sessions know it as {@code global_temp.name}. */
  public void createOrReplaceGlobalTempView(String name) {
    createView(name, Statement.ViewKind.GLOBAL_TEMPORARY, Statement.IfExists.REPLACE);
  }

  public void createGlobalTempView(String name) throws AnalysisException {
    createView(name, Statement.ViewKind.GLOBAL_TEMPORARY, Statement.IfExists.FAIL);
  }

  /** Not part of Spark's API. */
  public Query query() {
    ActiveCluster.requireDriver();
    return query;
  }

  @Override
  public String toString() {
    return "[" + inBrief(query().schema()) + "]";
  }

  private static String inBrief(Struct struct) {
    List<Struct.Field> fields = struct.fields();
    int more = fields.size() - FIELDS_IN_BRIEF;
    String first =
        fields.stream()
            .limit(FIELDS_IN_BRIEF)
            .map(field -> field.name() + ": " + nameInBrief(field.type()))
            .collect(joining(", "));
    return more > 0 ? first + " ... " + more + (more > 1 ? " more fields" : " more field") : first;
  }

  private static String nameInBrief(SqlType type) {
    return type instanceof Struct struct ? "struct<" + inBrief(struct) + ">" : type.simpleName();
  }

  EmbeddedSession session() {
    ActiveCluster.requireDriver();
    return session;
  }

  Relation.Analyzed rows() {
    return query().analyzed();
  }

  Analyzer analyzer() {
    return query().session().analyzer();
  }

  Encoding<T> encoding() {
    return encoding;
  }

  Encoding<T> fixedEncoding() {
    return encoding.fixedTo(query().schema(), query().session().settings());
  }

  Encoding.RowReader<T> reader() {
    return Errors.translating(
        () -> encoding.readerOf(query().schema(), query().session().settings()));
  }

  /** Terms for its columns that need no looking up. */
  List<Term> all() {
    return resolved(rows().columns());
  }

  static List<Term> resolved(List<Attribute> columns) {
    return columns.stream().<Term>map(Term.Resolved::new).toList();
  }

  /** Objects of the same type. */
  Dataset<T> same(Relation relation) {
    return session().dataset(relation, encoding);
  }

  Dataset<T> through(Plan above) {
    return same(rows().through(above));
  }

  Dataset<Row> frame(Relation relation) {
    return session().dataset(relation, Encoding.ROWS);
  }

  Dataset<Row> selected(List<? extends Term> items) {
    return frame(Relation.Select.of(items, rows()));
  }

  /** Tells typed aggregators among the columns what they read. */
  List<Term> withInput(Column... columns) {
    return Trees.mapped(
        Column.terms(columns),
        term -> UserAggregate.reading(term, encoding, List.of(Term.Star.ALL)));
  }

  /** The columns that have exactly this name. There is at least one. */
  List<Attribute> columnsNamed(String name) {
    List<Attribute> found = analyzer().spelling().among(rows().columns(), name);
    if (found.isEmpty()) {
      throw Errors.analysis(
          "UNRESOLVED_COLUMN_AMONG_FIELD_NAMES",
          "There is no column "
              + Identifiers.quote(name)
              + "."
              + Suggestions.didYouMean(name, List.of(columns())));
    }
    return found;
  }

  private Term own(Attribute column) {
    return new Term.OfDataset(column, rows().plan());
  }

  private void createView(String name, Statement.ViewKind kind, Statement.IfExists ifExists) {
    session()
        .execute(
            "createTempView",
            () ->
                new Statement.CreateView(
                    SqlParser.tableName(name), kind, ifExists, List.of(), rows()));
  }
}

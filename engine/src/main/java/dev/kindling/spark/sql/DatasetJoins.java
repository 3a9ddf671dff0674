package dev.kindling.spark.sql;

import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.JoinType;
import dev.kindling.engine.sql.session.Query;
import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.spark.embedded.scala.ScalaCollections;
import dev.kindling.spark.embedded.sql.Encoding;
import dev.kindling.spark.embedded.sql.Errors;
import dev.kindling.spark.scala.Tuple2;
import dev.kindling.spark.scala.collection.immutable.Seq;
import java.util.List;
import java.util.Locale;

/** The joins of a {@link Dataset}. All are wide, unless one side is broadcast. */
abstract class DatasetJoins<T> extends DatasetRows<T> {
  private static final long serialVersionUID = 1;
  private static final String PRESENT = "__present";

  DatasetJoins(EmbeddedSession session, Query query, Encoding<T> encoding) {
    super(session, query, encoding);
  }

  /** Each row with each, until a filter says otherwise. */
  public Dataset<Row> join(Dataset<?> right) {
    return joined(right, Relation.On.ALWAYS, "inner");
  }

  /** An inner join on a column that both have. The result has it once. */
  public Dataset<Row> join(Dataset<?> right, String shared) {
    return join(right, shared, "inner");
  }

  public Dataset<Row> join(Dataset<?> right, String shared, String type) {
    return join(right, new String[] {shared}, type);
  }

  public Dataset<Row> join(Dataset<?> right, String[] shared) {
    return join(right, shared, "inner");
  }

  public Dataset<Row> join(Dataset<?> right, String[] shared, String type) {
    return joined(right, new Relation.Using(List.of(shared)), type);
  }

  public Dataset<Row> join(Dataset<?> right, Seq<String> shared) {
    return join(right, shared, "inner");
  }

  public Dataset<Row> join(Dataset<?> right, Seq<String> shared, String type) {
    return join(right, ScalaCollections.toArray(shared, String[]::new), type);
  }

  /** An inner join. The result has all columns of both. */
  public Dataset<Row> join(Dataset<?> right, Column condition) {
    return join(right, condition, "inner");
  }

  /** The type is inner, cross, left, right, full, semi or anti, in any of Spark's spellings. */
  public Dataset<Row> join(Dataset<?> right, Column condition, String type) {
    return joined(right, new Relation.On(condition.term()), type);
  }

  /** Each row with each. */
  public Dataset<Row> crossJoin(Dataset<?> right) {
    return joined(right, Relation.On.ALWAYS, "cross");
  }

  public <U> Dataset<Tuple2<T, U>> joinWith(Dataset<U> right, Column condition) {
    return joinWith(right, condition, "inner");
  }

  /** Pairs of the two sides' objects. A side with no match is null. */
  public <U> Dataset<Tuple2<T, U>> joinWith(Dataset<U> right, Column condition, String type) {
    if (!typeNamed(type).hasRightColumns()) {
      throw Errors.analysis(
          "INVALID_JOIN_TYPE_FOR_JOINWITH",
          "A " + type + " join has no right side to make pairs with.");
    }
    Dataset<Row> pairs =
        frame(
            new Relation.Joined(
                typeNamed(type),
                marked(this),
                marked(right),
                new Relation.On(condition.term()),
                false));
    int middle = rows().columns().size() + 1;
    List<Term> all = pairs.all();
    List<Term> sides =
        List.of(
            asOneValue(this, all.subList(0, middle), "_1"),
            asOneValue(right, all.subList(middle, all.size()), "_2"));
    return session()
        .dataset(
            Relation.Select.of(sides, pairs.rows()),
            Encoding.tuple(List.of(encoder(), right.encoder())));
  }

  private static Relation marked(DatasetPlan<?> side) {
    return Relation.Select.of(
        List.of(Term.Star.ALL, functions.lit(true).as(PRESENT).term()), side.rows());
  }

  private static Term asOneValue(DatasetPlan<?> side, List<Term> marked, String name) {
    Term fields = Term.call("struct", marked.subList(0, marked.size() - 1).toArray(Term[]::new));
    boolean optional =
        marked.getLast() instanceof Term.Resolved(Expr present) && present.nullable();
    Term struct = optional ? Term.call("when", marked.getLast(), fields) : fields;
    return new Term.As(side.encoding().isStruct() ? struct : marked.getFirst(), List.of(name));
  }

  private Dataset<Row> joined(Dataset<?> right, Relation.Criteria criteria, String type) {
    return frame(new Relation.Joined(typeNamed(type), rows(), right.rows(), criteria, false));
  }

  private static JoinType typeNamed(String name) {
    return switch (name.toLowerCase(Locale.ROOT).replace("_", "")) {
      case "inner" -> JoinType.INNER;
      case "cross" -> JoinType.CROSS;
      case "left", "leftouter" -> JoinType.LEFT;
      case "right", "rightouter" -> JoinType.RIGHT;
      case "full", "outer", "fullouter" -> JoinType.FULL;
      case "semi", "leftsemi" -> JoinType.SEMI;
      case "anti", "leftanti" -> JoinType.ANTI;
      default ->
          throw Errors.analysis(
              "UNSUPPORTED_JOIN_TYPE",
              "There is no join type '"
                  + name
                  + "'. The types are inner, cross, left, right, full, semi and anti.");
    };
  }
}

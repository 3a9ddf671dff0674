package dev.kindling.engine.sql.parser;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.syntax.Statement;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SingleExpressionContext;

/** Reads SQL text. What is wrong with it is thrown as a {@link QueryException}. */
public final class SqlParser {
  private static final Pattern SIMPLE_NAME = Pattern.compile("[A-Za-z_]\\w*");

  private SqlParser() {}

  public static Statement statement(String text, Parameters parameters) {
    return new StatementReader(new QueryReader(parameters, Map.of()))
        .read(Grammar.parse(text, SqlBaseParser::singleStatement));
  }

  /** One item of a select list. */
  public static Term expression(String text) {
    SingleExpressionContext tree = Grammar.parse(text, SqlBaseParser::singleExpression);
    return new QueryReader(Parameters.NONE, Map.of()).terms().named(tree.namedExpression());
  }

  public static SqlType type(String text) {
    return TypeReader.read(Grammar.parse(text, SqlBaseParser::singleDataType).dataType());
  }

  /** Such as {@code id INT, name STRING}. */
  public static Struct schema(String text) {
    return TypeReader.columns(
        Grammar.parse(text, SqlBaseParser::singleTableSchema).colTypeList().colType());
  }

  /** A list of columns, or else a type. */
  public static SqlType schemaOrType(String text) {
    try {
      return schema(text);
    } catch (QueryException asSchema) {
      try {
        return type(text);
      } catch (QueryException _) {
        throw asSchema;
      }
    }
  }

  /** The parts of a table's name. The commonest kind spares a program the grammar's start-up. */
  public static List<String> tableName(String text) {
    if (SIMPLE_NAME.matcher(text).matches()) {
      return List.of(text);
    }
    return Words.names(
        Grammar.parse(text, SqlBaseParser::singleMultipartIdentifier).multipartIdentifier().parts);
  }
}

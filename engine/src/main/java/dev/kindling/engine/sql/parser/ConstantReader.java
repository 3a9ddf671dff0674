package dev.kindling.engine.sql.parser;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.syntax.Term;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.Decimal;
import dev.kindling.engine.sql.type.SqlType;
import java.math.BigDecimal;
import java.util.StringJoiner;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.BigIntLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.BooleanLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ConstantContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.DoubleLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ErrorCapturingMultiUnitsIntervalContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ErrorCapturingUnitToUnitIntervalContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ExponentLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FloatLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.IntegerLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.IntervalContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.IntervalLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.IntervalValueContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NullLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NumberContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NumericLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SingleStringLitContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SmallIntLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.StringLitContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.StringLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TinyIntLiteralContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TypeConstructorContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.UnitToUnitIntervalContext;

/** Reads literals and parameters. */
record ConstantReader(Parameters parameters) {
  Term read(ConstantContext constant) {
    return switch (constant) {
      case NullLiteralContext _ -> new Term.Resolved(Literal.NULL);
      case BooleanLiteralContext truth ->
          new Term.Resolved(Literal.of(truth.booleanValue().TRUE() != null));
      case NumericLiteralContext number -> new Term.Resolved(number(number.number()));
      case StringLiteralContext text -> stringOrParameter(text.stringLit());
      case IntervalLiteralContext interval -> interval(interval.interval());
      case TypeConstructorContext typed ->
          new Term.TypedLiteral(
              Words.capitals(typed.literalType()),
              Words.unquoted(typed.singleStringLitWithoutMarker().getText()),
              Words.origin(typed));
      default -> parameters.valueOf(constant);
    };
  }

  /** Neighbouring strings are one. */
  String string(StringLitContext strings) {
    var text = new StringBuilder();
    for (SingleStringLitContext part : strings.singleStringLit()) {
      if (part.parameterMarker() == null) {
        text.append(Words.unquoted(part.getText()));
      } else if (parameters.valueOf(part)
          instanceof Term.Resolved(Literal(String value, SqlType _))) {
        text.append(value);
      } else {
        throw Words.error(part, "PARSE_SYNTAX_ERROR", "This parameter must be a string.");
      }
    }
    return text.toString();
  }

  private Term stringOrParameter(StringLitContext strings) {
    boolean marker =
        strings.singleStringLit().size() == 1
            && strings.singleStringLit(0).parameterMarker() != null;
    return marker ? parameters.valueOf(strings) : Term.text(string(strings));
  }

  private static Literal number(NumberContext number) {
    var value = new BigDecimal(number.getText().replaceFirst("(?i)(BD|[LSYDF])$", ""));
    return switch (number) {
      case IntegerLiteralContext _ -> narrowest(value);
      case BigIntLiteralContext _ -> whole(number, value, Atomic.LONG, Long.SIZE);
      case SmallIntLiteralContext _ -> whole(number, value, Atomic.SHORT, Short.SIZE);
      case TinyIntLiteralContext _ -> whole(number, value, Atomic.BYTE, Byte.SIZE);
      case FloatLiteralContext _ -> floating(number, value.floatValue(), Atomic.FLOAT);
      case DoubleLiteralContext _, ExponentLiteralContext _ ->
          floating(number, value.doubleValue(), Atomic.DOUBLE);
      default -> decimal(value);
    };
  }

  private static Literal narrowest(BigDecimal value) {
    int bits = value.toBigInteger().bitLength();
    if (bits < Long.SIZE) {
      return new Literal(value.longValue(), bits < Integer.SIZE ? Atomic.INT : Atomic.LONG);
    }
    return decimal(value);
  }

  private static Literal decimal(BigDecimal value) {
    var type =
        new Decimal(
            Math.max(value.precision() - Math.min(0, value.scale()), value.scale()),
            Math.max(0, value.scale()));
    return new Literal(value.setScale(type.scale()), type);
  }

  private static Literal whole(NumberContext number, BigDecimal value, SqlType type, int bits) {
    if (value.toBigInteger().bitLength() >= bits) {
      throw outOfRange(number, type);
    }
    return new Literal(value.longValue(), type);
  }

  private static Literal floating(NumberContext number, double value, SqlType type) {
    if (Double.isInfinite(value)) {
      throw outOfRange(number, type);
    }
    return new Literal(number.getText().startsWith("-") ? -Math.abs(value) : value, type);
  }

  private static QueryException outOfRange(NumberContext number, SqlType type) {
    return Words.error(
        number,
        "INVALID_NUMERIC_LITERAL_RANGE",
        number.getText() + " does not fit " + type.sqlName() + ".");
  }

  private Term interval(IntervalContext interval) {
    ErrorCapturingMultiUnitsIntervalContext units = interval.errorCapturingMultiUnitsInterval();
    ErrorCapturingUnitToUnitIntervalContext range = interval.errorCapturingUnitToUnitInterval();
    if (units != null
        ? units.unitToUnitInterval() != null
        : range.error1 != null || range.error2 != null) {
      throw Words.error(
          interval,
          "INVALID_INTERVAL_FORMAT.INPUT_IS_EMPTY",
          "An interval with TO can have no other units.");
    }
    if (units == null) {
      return unitToUnit(range.body);
    }
    var text = new StringJoiner(" ");
    for (int i = 0; i < units.body.unit.size(); i++) {
      IntervalValueContext value = units.body.intervalValue(i);
      text.add(
          signed(
              value,
              value.stringLit() == null
                  ? value.getStop().getText()
                  : string(value.stringLit()).strip()));
      text.add(units.body.unit.get(i).getText());
    }
    return new Term.TypedLiteral("INTERVAL", text.toString(), Words.origin(interval));
  }

  private Term unitToUnit(UnitToUnitIntervalContext range) {
    if (range.value.stringLit() == null) {
      throw Words.error(
          range,
          "INVALID_INTERVAL_FORMAT.INVALID_VALUE",
          "An interval with TO takes its value as a string, such as '1-2'.");
    }
    SqlType type = TypeReader.interval(range, range.from.getText(), range.to.getText());
    return new Term.TypedLiteral(
        type.sqlName(),
        signed(range.value, string(range.value.stringLit()).strip()),
        Words.origin(range));
  }

  private static String signed(IntervalValueContext value, String text) {
    if (value.MINUS() == null) {
      return text;
    }
    return text.startsWith("-") ? text.substring(1) : "-" + text.replaceFirst("^\\+", "");
  }
}

package dev.kindling.engine.sql.function;

import static dev.kindling.engine.sql.function.Param.ANY;
import static dev.kindling.engine.sql.function.Param.ARRAY;
import static dev.kindling.engine.sql.function.Param.MAP;
import static dev.kindling.engine.sql.function.Param.STRING;

import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.value.MapBuilder;
import dev.kindling.engine.sql.plan.Expr;
import dev.kindling.engine.sql.plan.Literal;
import dev.kindling.engine.sql.type.ArrayOf;
import dev.kindling.engine.sql.type.Atomic;
import dev.kindling.engine.sql.type.MapOf;
import dev.kindling.engine.sql.type.SqlType;
import dev.kindling.engine.sql.type.Struct;
import dev.kindling.engine.sql.vector.MapValue;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions of maps. */
final class MapFunctions extends Family {
  MapFunctions() {
    making();
    reading();
  }

  private void making() {
    define("map(key, value, ...)", "A map of the pairs.")
        .repeating(ANY)
        .neverNull()
        .binds(MapFunctions::ofPairs);
    define("map_from_arrays(keys, values)", "A map of the keys and the values at their places.")
        .takes(ARRAY.only(), ARRAY.only())
        .binds(MapFunctions::ofArrays);
    define(
            "map_from_entries(entries)",
            "A map from an array of structs, each of a key and a value.")
        .takes(ARRAY.only())
        .binds(MapFunctions::ofEntries);
    define("map_concat(map, ...)", "The entries of all the maps.")
        .repeating(MAP.only())
        .binds(MapFunctions::concatenate);
    define(
            "str_to_map(text[, betweenPairs[, afterKey]])",
            "A map from a text such as `a:1,b:2`. The separators are regular expressions.")
        .takes(STRING)
        .optional(STRING, Literal.of(","))
        .optional(STRING, Literal.of(":"))
        .rows(new MapOf(Atomic.STRING, Atomic.STRING, true), MapFunctions::ofText);
  }

  private void reading() {
    define("map_keys(map)", "The keys.")
        .takes(MAP.only())
        .binds(
            call ->
                call.rows(new ArrayOf(call.mapType(0).key(), true), args -> args.map(0).keys()));
    define("map_values(map)", "The values.")
        .takes(MAP.only())
        .binds(
            call ->
                call.rows(
                    new ArrayOf(call.mapType(0).value(), true), args -> args.map(0).values()));
    define("map_entries(map)", "An array of structs, each of a key and its value.")
        .takes(MAP.only())
        .binds(
            call ->
                call.rows(
                    new ArrayOf(entryType(call.mapType(0)), false), args -> entries(args.map(0))));
    define("map_contains_key(map, key)", "Whether the map has the key.")
        .takes(MAP.only(), ANY)
        .nullable()
        .binds(MapFunctions::containsKey);
  }

  /** Gives a map's keys and the second argument the type in which they meet. */
  static Call withKey(Call call) {
    MapOf map = call.mapType(0);
    SqlType key = ArrayFunctions.commonElement(map.key(), call.type(1));
    if (key == null) {
      throw call.mismatch(
          "MAP_FUNCTION_DIFF_TYPES", "the key must be of the type of the map's keys");
    }
    return call.cast(0, new MapOf(key, map.value(), map.valueContainsNull())).cast(1, key);
  }

  static Struct entryType(MapOf map) {
    return new Struct(
        List.of(
            new Struct.Field("key", map.key(), false),
            new Struct.Field("value", map.value(), map.valueContainsNull())));
  }

  static List<List<@Nullable Object>> entries(MapValue map) {
    return IntStream.range(0, map.size())
        .mapToObj(i -> Arrays.<@Nullable Object>asList(map.keys().get(i), map.values().get(i)))
        .toList();
  }

  static MapOf mapType(Call call, SqlType key, SqlType value, boolean valueContainsNull) {
    if (key.contains(MapOf.class::isInstance)) {
      throw call.mismatch("INVALID_MAP_KEY_TYPE", "a map's keys cannot hold maps");
    }
    return new MapOf(key, value, valueContainsNull);
  }

  private static Expr ofPairs(Call call) {
    if (call.size() % 2 != 0) {
      throw call.wrongCount();
    }
    SqlType key = call.unify(place -> place % 2 == 0, "CREATE_MAP_KEY_DIFF_TYPES");
    SqlType value = call.unify(place -> place % 2 == 1, "CREATE_MAP_VALUE_DIFF_TYPES");
    boolean containsNull =
        IntStream.range(0, call.size())
            .anyMatch(place -> place % 2 == 1 && call.argument(place).nullable());
    return call.rowsWithNulls(
        mapType(call, key, value, containsNull),
        args -> {
          var map = new MapBuilder();
          for (int i = 0; i < args.size(); i += 2) {
            map.put(args.orNull(i), args.orNull(i + 1));
          }
          return map.build();
        });
  }

  private static Expr ofEntries(Call call) {
    if (!(call.arrayType(0).element() instanceof Struct(List<Struct.Field> fields))
        || fields.size() != 2) {
      throw call.unexpectedType(0, "an array of structs of two fields");
    }
    MapOf type =
        mapType(
            call, fields.getFirst().type(), fields.getLast().type(), fields.getLast().nullable());
    return call.nullable(call.anyNullable() || call.arrayType(0).containsNull())
        .rows(
            type,
            args -> {
              var map = new MapBuilder();
              for (Object entry : args.list(0)) {
                if (!(entry instanceof List<?> pair)) {
                  return null;
                }
                map.put(pair.getFirst(), pair.getLast());
              }
              return map.build();
            });
  }

  private static Expr ofArrays(Call call) {
    return call.rows(
        mapType(
            call,
            call.arrayType(0).element(),
            call.arrayType(1).element(),
            call.arrayType(1).containsNull()),
        args -> {
          if (args.list(0).size() != args.list(1).size()) {
            throw QueryException.runtime(
                "KEY_VALUE_ARRAY_LENGTH_MISMATCH", "A map needs as many values as keys.");
          }
          return new MapBuilder().putAll(args.list(0), args.list(1)).build();
        });
  }

  private static Expr concatenate(Call call) {
    return call.rows(
        call.size() == 0 ? new MapOf(Atomic.STRING, Atomic.STRING, true) : call.unify(),
        args -> {
          var map = new MapBuilder();
          IntStream.range(0, args.size())
              .mapToObj(args::map)
              .forEach(part -> map.putAll(part.keys(), part.values()));
          return map.build();
        });
  }

  private static @Nullable Object ofText(Args args) {
    var map = new MapBuilder();
    Pattern afterKey = PatternFunctions.compile(args.text(2));
    for (String pair : args.prepared(1, PatternFunctions::compile).split(args.text(0), -1)) {
      String[] halves = afterKey.split(pair, 2);
      map.put(halves[0], halves.length > 1 ? halves[1] : null);
    }
    return map.build();
  }

  private static Expr containsKey(Call call) {
    if (call.type(1) == Atomic.NULL) {
      throw call.mismatch("NULL_TYPE", "a NULL needs a type here");
    }
    return withKey(call)
        .rows(Atomic.BOOLEAN, args -> Extraction.indexOf(args.map(0).keys(), args.get(1)) >= 0);
  }
}

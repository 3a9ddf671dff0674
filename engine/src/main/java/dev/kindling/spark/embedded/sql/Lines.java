package dev.kindling.spark.embedded.sql;

import dev.kindling.engine.files.InputPaths;
import dev.kindling.engine.files.InvalidInputException;
import dev.kindling.engine.files.TextFileRdd;
import dev.kindling.engine.ops.Actions;
import dev.kindling.engine.rdd.Call;
import dev.kindling.engine.rdd.Rdd;
import dev.kindling.engine.sql.error.QueryException;
import dev.kindling.engine.sql.function.json.JsonSchema;
import dev.kindling.engine.sql.type.Struct;
import java.io.IOException;
import java.util.List;

/** Lines of text, and how many bytes they are as far as that is known. */
public record Lines(Rdd<String> rdd, long bytes) {
  /** Less than this is not worth a task of its own. */
  private static final long LEAST_PARTITION_BYTES = 4L << 20;

  /** The files must exist now. */
  public static Lines ofFiles(Call call, List<String> paths, int parallelism) {
    if (paths.isEmpty()) {
      throw QueryException.analysis("UNABLE_TO_INFER_SCHEMA", "There is no path to read.");
    }
    String all = String.join(",", paths);
    long bytes = sizeOf(all);
    return new Lines(
        new TextFileRdd(
            call, all, Math.clamp(Math.ceilDiv(bytes, LEAST_PARTITION_BYTES), 1, parallelism)),
        bytes);
  }

  /** The columns of their JSON objects. It runs a job over all lines. */
  public Struct inferJsonSchema(Call call) {
    return JsonSchema.ofParts(
        new Actions<>(call, rdd).gather((texts, _) -> List.of(JsonSchema.ofRecords(texts))));
  }

  private static long sizeOf(String paths) {
    try {
      return InputPaths.totalBytes(paths);
    } catch (InvalidInputException e) {
      throw QueryException.analysis("PATH_NOT_FOUND", e.getMessage() + ".");
    } catch (IOException e) {
      throw QueryException.Kind.EXECUTION.error(
          "FAILED_READ_FILE.NO_HINT", String.valueOf(e.getMessage()), e);
    }
  }
}

package dev.kindling.kernel.message;

import dev.kindling.kernel.assist.Completions;
import dev.kindling.kernel.assist.Documentation;
import dev.kindling.kernel.assist.Names;
import dev.kindling.kernel.assist.Problem;
import dev.kindling.kernel.assist.VariableInfo;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.kernel.program.Program;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.LiveApplication;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.annotation.JsonNaming;

/** The content of a message. Its {@code msg_type} is the record's name in snake case. */
@JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
public sealed interface Content {
  /** Runs a cell. The client numbers runs, so that the numbers go on when a kernel is replaced. */
  record ExecuteRequest(String code, String cellId, int executionCount) implements Content {}

  /** Compiles and runs a cell that is a whole source file. */
  record ProgramRequest(Program.Source program, List<String> arguments, String cellId)
      implements Content {}

  /**
   * Gives the kernel all the properties and libraries that it is to have.
   *
   * @param connect whether the engine is to start its context now, which puts them to the test
   */
  record SetupRequest(Map<String, String> properties, List<String> jars, boolean connect)
      implements Content {}

  /** Asks what could follow the cursor. */
  record CompleteRequest(String code, int cursorPos, List<String> unrunCellsAbove)
      implements Content {}

  /** The same in SQL, for which the engine is asked. This one is Kindling's own. */
  record SqlCompleteRequest(String code, int cursorPos) implements Content {}

  /** Asks about the name or the call at the cursor. */
  record InspectRequest(String code, int cursorPos, List<String> unrunCellsAbove)
      implements Content {}

  /** Asks for the mistakes in a cell that has not run. This one is Kindling's own. */
  record CheckRequest(String code, List<String> unrunCellsAbove) implements Content {}

  /** Asks whether code can run as it is. */
  record IsCompleteRequest(String code) implements Content {}

  /** Asks for the cells' variables. This one is Kindling's own. */
  record VariablesRequest() implements Content {}

  /** A cell waits for a line of standard input. */
  record InputRequest(long number) implements Content {}

  /** The line for the request with this number, or with null the end of input. */
  record InputReply(long number, @Nullable String value) implements Content {}

  /** Stops the request that is running. */
  record InterruptRequest() implements Content {}

  /** Makes a fault happen at once, also while a request runs. This one is Kindling's own. */
  record FaultRequest(Fault fault) implements Content {}

  /** Why a fault could not be made, for the user. This one is Kindling's own. */
  record FaultRefused(String reason) implements Content {}

  /** A picture's slider has moved, or a record has been clicked, or a table has a task. */
  record CommMsg(String commId, int data, @Nullable TableTask task) implements Content {}

  /** The kernel has started, or has finished the parent request and sent all of its output. */
  record Status(String executionState) implements Content {
    public static final Status IDLE = new Status("idle");
  }

  /** Text printed to "stdout" or "stderr". */
  record Stream(String name, String text) implements Content {}

  /** What was printed during one frame, in order. This one is Kindling's own. */
  record Streams(List<Stream> parts) implements Content {}

  /**
   * The value of the last expression, as a MIME bundle.
   *
   * @param displayed whether it is a picture that has been sent already
   * @param links its records, if they can be followed
   */
  record ExecuteResult(
      Map<String, String> data, boolean displayed, Output.@Nullable RecordLinks links)
      implements Content {}

  /** A picture as a MIME bundle, and the id of its slider if it has one. */
  record DisplayData(JsonNode data, @Nullable String commId) implements Content {}

  /** The request failed. */
  @SuppressWarnings("AvoidCommonTypeNames") // Jupyter's name for it.
  record Error(String ename, String evalue, List<String> traceback, List<Output.Mark> marks)
      implements Content {
    /** The message for a failure. */
    public static Content.Error of(Output.Failure failure) {
      return new Content.Error(
          failure.name(), failure.message(), failure.report(), failure.marks());
    }

    /** The failure in this message. */
    public Output.Failure toFailure() {
      return new Output.Failure(ename, evalue, traceback, marks);
    }
  }

  /** What could stand at the cursor. */
  record CompleteReply(Completions completions) implements Content {}

  /** What is known of the name or the call at the cursor. */
  record InspectReply(List<Documentation> found) implements Content {}

  /** A cell's mistakes. */
  record CheckReply(List<Problem> problems) implements Content {}

  /** Whether code can run as it is. */
  record IsCompleteReply(boolean complete) implements Content {}

  /** The cells' variables. */
  record VariablesReply(List<VariableInfo> variables) implements Content {}

  /** What the running cell has used and defined. This one is Kindling's own. */
  record CellNames(Names names) implements Content {}

  /** A Spark application has started, or with null, ended. This one is Kindling's own. */
  record ApplicationChanged(@Nullable LiveApplication application) implements Content {}

  /**
   * What the engine did since the last batch. This one is Kindling's own.
   *
   * @param ofHelper whether a helper ran these jobs to draw a picture of its own
   */
  record EngineEvents(List<Event> events, boolean ofHelper) implements Content {}
}

package dev.kindling.workbench.jupyter;

import dev.kindling.kernel.client.CellRun;
import dev.kindling.kernel.client.KernelSession;
import dev.kindling.kernel.io.Json;
import dev.kindling.kernel.notebook.Output;
import dev.kindling.workbench.terminal.CellWatch;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.node.ObjectNode;

/** Runs the cells that front ends send, one at a time, and numbers them. */
final class Executions {
  private static final Output.Failure NEVER_STARTED =
      Output.Failure.of("Stopped", "The cell was stopped before it started.");

  /** The reply to a cell, and whether those queued behind it are not to run. */
  record Outcome(ObjectNode reply, boolean abortsQueue) {}

  private final KernelSession session;
  private final Sockets sockets;
  private final Queue<String> news;
  private volatile int count;

  /** Executions that also show the session's news, as of a download, under the running cell. */
  Executions(KernelSession session, Sockets sockets, Queue<String> news) {
    this.session = session;
    this.sockets = sockets;
    this.news = news;
  }

  static boolean isOne(Request request) {
    return request.type().equals("execute_request");
  }

  Outcome run(Request request) {
    boolean silent = request.flag("silent", false);
    boolean numbered = !silent && request.flag("store_history", true);
    int number = numbered ? count + 1 : count;
    Publisher publisher =
        silent ? (_, _) -> {} : (type, content) -> sockets.iopub().publish(request, type, content);
    publisher.publish("execute_input", Map.of("code", request.code(), "execution_count", number));

    var outputs = new OutputRelay(publisher, number);
    var input = new InputRelay(sockets.stdin(), request);
    var watch = new CellWatch(input::askForLine, _ -> {});
    CompletableFuture<CellRun> done =
        numbered
            ? session.execute(cellIdOf(request), request.code(), watch)
            : session.executeAside(request.code(), watch);
    CellRun run =
        watch.until(
            done,
            () -> {
              tellNews(silent, outputs);
              input.attend(() -> watch.running().ifPresent(outputs::relay));
            });
    tellNews(silent, outputs);
    outputs.relay(run);
    count = Math.max(count, run.executionCount());

    if (run.state() == CellRun.State.SUCCEEDED) {
      return new Outcome(succeeded(), false);
    }
    ObjectNode error = errorOf(run.failure().orElse(NEVER_STARTED));
    publisher.publish("error", error);
    return new Outcome(
        reply("error").setAll(error), !silent && request.flag("stop_on_error", true));
  }

  private void tellNews(boolean silent, OutputRelay outputs) {
    while (!silent && !news.isEmpty()) {
      outputs.print(new Output.Printed(true, news.remove() + "\n"));
    }
  }

  /** With its id, a cell that runs again is known as the same. */
  private static String cellIdOf(Request request) {
    return request.metadata().path("cellId").stringValue(UUID.randomUUID().toString());
  }

  private ObjectNode succeeded() {
    ObjectNode reply = reply("ok");
    reply.putArray("payload");
    reply.putObject("user_expressions");
    return reply;
  }

  private ObjectNode reply(String status) {
    return Json.MAPPER.createObjectNode().put("status", status).put("execution_count", count);
  }

  private static ObjectNode errorOf(Output.Failure failure) {
    ObjectNode error = Json.MAPPER.createObjectNode();
    error.put("ename", failure.name()).put("evalue", failure.message());
    failure.report().forEach(error.putArray("traceback")::add);
    return error;
  }
}

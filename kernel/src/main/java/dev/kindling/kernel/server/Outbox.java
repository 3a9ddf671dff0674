package dev.kindling.kernel.server;

import dev.kindling.kernel.io.WorkerThread;
import dev.kindling.kernel.message.Content;
import dev.kindling.kernel.message.Message;
import dev.kindling.kernel.message.MessageCodec;
import dev.kindling.profile.event.Event;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;

/**
 * Sends messages to the client. Printed text and engine events are gathered for a frame's time, so
 * a task never waits for the pipe and a busy cell sends few messages.
 */
final class Outbox {
  private static final Duration GATHERING = Duration.ofMillis(15);

  /**
   * Beyond these, whoever adds more has to send, which holds back a cell that outruns its client.
   */
  private static final int MAX_PENDING_CHARS = 1 << 18;

  private static final int MAX_PENDING_TEXTS = 1 << 10;

  private static final int MAX_PENDING_EVENTS = 1 << 16;

  private record Text(String stream, StringBuilder chars) {}

  private volatile UnaryOperator<String> mask = UnaryOperator.identity();

  private final OutputStream out;
  private final ScheduledExecutorService timer;

  /** Held while writing, and taken before this object's own lock. */
  private final Object sending = new Object();

  private long messagesSent;
  private String parentId = "";
  private boolean ofHelper;

  private final List<Text> texts = new ArrayList<>();
  private List<Event> events = new ArrayList<>();
  private int pendingChars;
  private boolean flushScheduled;
  private long lastFlushNanos = System.nanoTime();

  Outbox(OutputStream out, Thread.Builder threads) {
    this.out = out;
    timer = new WorkerThread(threads.name("kernel-outbox"));
  }

  /** Has failures and standard error, which Spark's log goes to, pass through this from now on. */
  void maskErrorsWith(UnaryOperator<String> mask) {
    this.mask = mask;
  }

  /** Makes what follows an answer to this request. */
  void answer(String requestId) {
    synchronized (sending) {
      flush();
      parentId = requestId;
    }
  }

  /** Marks the events that follow as those of a helper's jobs, or ends that. */
  void markHelper(boolean helper) {
    synchronized (sending) {
      flush();
      ofHelper = helper;
    }
  }

  /** Sends a message now, after all that is pending. */
  void send(Content content) {
    synchronized (sending) {
      flush();
      write(content);
    }
  }

  /** Answers a question that was asked aside, whichever request is running. */
  void reply(String questionId, Content content) {
    synchronized (sending) {
      write(questionId, content);
    }
  }

  void print(String stream, CharSequence text) {
    boolean full;
    synchronized (this) {
      if (texts.isEmpty() || !texts.getLast().stream().equals(stream)) {
        texts.add(new Text(stream, new StringBuilder()));
      }
      texts.getLast().chars().append(text);
      pendingChars += text.length();
      full = pendingChars > MAX_PENDING_CHARS || texts.size() > MAX_PENDING_TEXTS;
      scheduleFlush();
    }
    if (full) {
      flushInTime();
    }
  }

  /** However fast a cell prints, the client gets one message for each frame. */
  private void flushInTime() {
    synchronized (sending) {
      LockSupport.parkNanos(lastFlushNanos + GATHERING.toNanos() - System.nanoTime());
      flush();
    }
  }

  void report(Event event) {
    boolean full;
    synchronized (this) {
      events.add(event);
      full = events.size() > MAX_PENDING_EVENTS;
      scheduleFlush();
    }
    if (full) {
      flush();
    }
  }

  void flush() {
    synchronized (sending) {
      takePending().forEach(this::write);
      lastFlushNanos = System.nanoTime();
    }
  }

  private synchronized List<Content> takePending() {
    List<Content> pending = new ArrayList<>();
    if (!texts.isEmpty()) {
      pending.add(new Content.Streams(texts.stream().map(this::toStream).toList()));
    }
    if (!events.isEmpty()) {
      pending.add(new Content.EngineEvents(events, ofHelper));
      events = new ArrayList<>();
    }
    texts.clear();
    pendingChars = 0;
    flushScheduled = false;
    return pending;
  }

  private void scheduleFlush() {
    if (!flushScheduled) {
      flushScheduled = true;
      var _ = timer.schedule(this::flush, GATHERING.toMillis(), TimeUnit.MILLISECONDS);
    }
  }

  private Content.Stream toStream(Text text) {
    String chars = text.chars().toString();
    return new Content.Stream(
        text.stream(), text.stream().equals("stderr") ? mask.apply(chars) : chars);
  }

  private Content masked(Content content) {
    return content instanceof Content.Error error
        ? Content.Error.of(error.toFailure().withText(mask))
        : content;
  }

  private void write(Content content) {
    write(parentId, content);
  }

  private void write(String parent, Content content) {
    try {
      out.write(
          MessageCodec.encode(new Message(Long.toString(++messagesSent), parent, masked(content))));
    } catch (IOException clientIsGone) {
      // Standard input ends with the client too, and that ends the kernel.
    }
  }
}

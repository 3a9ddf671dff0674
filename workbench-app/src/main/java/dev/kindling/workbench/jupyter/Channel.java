package dev.kindling.workbench.jupyter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.zeromq.ZFrame;
import org.zeromq.ZMQ;
import org.zeromq.ZMsg;

/** One of a kernel's sockets. It belongs to one thread, except that any thread may publish. */
final class Channel {
  private final ZMQ.Socket socket;
  private final Wire wire;

  Channel(ZMQ.Socket socket, Wire wire) {
    this.socket = socket;
    this.wire = wire;
  }

  /** The next message that can be trusted, unless none comes in this time. */
  Optional<Request> receive(Duration patience) {
    socket.setReceiveTimeOut((int) patience.toMillis());
    long deadline = System.nanoTime() + patience.toNanos();
    for (ZMsg frames = ZMsg.recvMsg(socket); frames != null; frames = ZMsg.recvMsg(socket)) {
      Optional<Request> request = wire.decode(frames.stream().map(ZFrame::getData).toList());
      if (request.isPresent() || System.nanoTime() - deadline > 0) {
        return request;
      }
    }
    return Optional.empty();
  }

  void reply(Request request, Object content) {
    sendBack(request, request.type().replace("_request", "_reply"), content);
  }

  /** Sends a message to the front end from which a request came. */
  void sendBack(Request request, String type, Object content) {
    send(wire.encode(request.route(), request, type, content));
  }

  /** Tells all front ends of something that a request led to. */
  synchronized void publish(Request cause, String type, Object content) {
    send(wire.encode(List.of(type.getBytes(UTF_8)), cause, type, content));
  }

  private void send(List<byte[]> frames) {
    var message = new ZMsg();
    frames.forEach(message::add);
    message.send(socket);
  }
}

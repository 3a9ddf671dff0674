package dev.kindling.workbench.jupyter;

import java.io.IOException;
import org.zeromq.SocketType;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;
import org.zeromq.ZMQException;

/** The five sockets on which a kernel listens. */
record Sockets(Channel shell, Channel control, Channel stdin, Channel iopub, ZMQ.Socket heartbeat) {
  /** A sender without the key can have this much held in memory, and no more for each frame. */
  private static final long LARGEST_FRAME = 64 << 20;

  static Sockets bind(ZContext context, Connection connection) throws IOException {
    var wire = new Wire(connection.key());
    return new Sockets(
        new Channel(bind(context, SocketType.ROUTER, connection.addressOf("shell")), wire),
        new Channel(bind(context, SocketType.ROUTER, connection.addressOf("control")), wire),
        new Channel(bind(context, SocketType.ROUTER, connection.addressOf("stdin")), wire),
        new Channel(bind(context, SocketType.PUB, connection.addressOf("iopub")), wire),
        bind(context, SocketType.REP, connection.addressOf("hb")));
  }

  private static ZMQ.Socket bind(ZContext context, SocketType type, String address)
      throws IOException {
    ZMQ.Socket socket = context.createSocket(type);
    socket.setMaxMsgSize(LARGEST_FRAME);
    // A slow front end must not lose outputs, whose number is limited where they are made.
    socket.setSndHWM(0);
    if (type == SocketType.ROUTER) {
      // A front end that reconnects keeps its name.
      socket.setRouterHandover(true);
    }
    try {
      socket.bind(address);
    } catch (ZMQException | IllegalArgumentException e) {
      throw new IOException("it names " + address + ", which is in use or not of this machine", e);
    }
    return socket;
  }
}

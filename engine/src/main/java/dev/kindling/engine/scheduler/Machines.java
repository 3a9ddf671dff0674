package dev.kindling.engine.scheduler;

import dev.kindling.api.engine.ClusterShape;
import dev.kindling.api.engine.EngineHost;
import dev.kindling.engine.cores.CorePool;
import dev.kindling.engine.storage.BlockCache;
import dev.kindling.engine.storage.Executor;
import dev.kindling.profile.event.Event;
import dev.kindling.profile.event.ExecutorInfo;
import java.util.ArrayList;
import java.util.List;

/** The executors of one shape of the cluster, with their cores and their cache. */
record Machines(ClusterShape shape, List<Executor> executors, CorePool cores, BlockCache cache) {
  static Machines start(ClusterShape shape, EngineHost host) {
    List<ExecutorInfo> infos = new ArrayList<>();
    List<Executor> executors = new ArrayList<>();
    for (int i = 0; i < shape.executors(); i++) {
      infos.add(new ExecutorInfo(Integer.toString(i), shape.cores(), shape.memoryBytes()));
      executors.add(new Executor(infos.getLast(), host::report));
    }
    host.report(new Event.ClusterStarted(List.copyOf(infos)));
    return new Machines(shape, executors, new CorePool(executors), new BlockCache(executors));
  }

  void shutDown() {
    cores.close();
    executors.forEach(Executor::shutDown);
  }
}

package dev.kindling.api.cell;

import dev.kindling.api.engine.ClusterControl;
import java.io.Serializable;

/** The notebook's {@code cluster}, with which a cell or a task makes faults happen. */
public final class NotebookCluster implements ClusterControl, Serializable {
  private static final long serialVersionUID = 1L;

  /** Every cell imports this on demand, so a variable of its own with the name comes first. */
  @SuppressWarnings("checkstyle:ConstantName")
  public static final NotebookCluster cluster = new NotebookCluster();

  private NotebookCluster() {}

  @Override
  public void kill(int executor) {
    control("kill").kill(executor);
  }

  @Override
  public void slow(int executor, double factor) {
    control("slow").slow(executor, factor);
  }

  @Override
  public int add() {
    return control("add").add();
  }

  @Override
  public String toString() {
    return "The notebook's cluster. Try cluster.kill(1), cluster.slow(0, 10) or cluster.add().";
  }

  /** One of Spark's executors has no kernel at all. */
  private static ClusterControl control(String method) {
    return CellHosts.ifInstalled()
        .flatMap(CellHost::clusterControl)
        .orElseThrow(
            () ->
                new UnsupportedOperationException(
                    "cluster."
                        + method
                        + " works only on the embedded engine: Spark's executors belong to its"
                        + " cluster manager. Choose that engine with %engine embedded."));
  }
}

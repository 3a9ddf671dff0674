package dev.kindling.api.cell;

import dev.kindling.api.engine.Baseline;
import dev.kindling.api.engine.ClusterControl;
import dev.kindling.api.engine.Follower;
import dev.kindling.profile.model.Profile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** What helpers in a cell ask of the kernel. A picture is any of the visualizers' data records. */
public interface CellHost {
  /** Shows a picture under the running cell. */
  void display(Object picture);

  /**
   * Shows a picture that answers a number with another picture: the value of its slider, or the
   * place of a record that was clicked.
   */
  void display(Object picture, IntFunction<?> redraw);

  /** Shows one thing in several forms, of which a client takes the best that it can. */
  void displayBundle(Map<String, String> textsByMimeType);

  /** Shows the first rows of a Dataset, in a table that can ask for others. */
  void displayRows(Object dataset);

  /** The chart of a Dataset that the words of a call of {@code chart} ask for. It runs jobs. */
  Object chartOf(Object dataset, List<String> words);

  /** The picture of a Dataset's schema and plans. */
  Object planOf(Object dataset);

  /** What follows the records of an RDD back to its inputs. */
  Follower follower(Object rdd);

  /** Runs jobs on a helper's behalf, and says what they did. They stay out of the cell's DAG. */
  <T> Measured<T> measure(Supplier<T> jobs);

  /** The id of an RDD in a measured profile. It is not the RDD's own after a context's restart. */
  int operatorId(int rddId);

  /** Notes what is cached now, so that measurements can each start from there. */
  Baseline baseline();

  /** Runs jobs under Java Flight Recorder, and gives the picture of where their time went. */
  Object hotSpotsOf(Runnable jobs);

  /** Called ahead of cell code that starts a context of its own, of which Spark allows one. */
  void makeWayForOwnContext();

  /** What makes faults happen, if the engine can. */
  Optional<ClusterControl> clusterControl();

  /** A result, and the jobs that computed it. */
  record Measured<T>(T value, Profile profile) {}
}

package dev.kindling.profile.spark;

import static java.util.Objects.requireNonNull;

import dev.kindling.profile.spark.SparkEvent.RddInfo;
import dev.kindling.profile.spark.SparkEvent.Scope;
import dev.kindling.profile.spark.SparkEvent.StageInfo;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The RDDs of one stage, and which of them one API call made. */
final class StageRdds {
  private static final Pattern COUNTS_ITS_INPUT =
      Pattern.compile(".*Files?|.*[hH]adoopRDD|binaryRecords|(?:Batch)?Scan.*");

  private static final Comparator<Rdd> BY_RANK = Comparator.comparingLong(Rdd::rank);

  private final Map<Integer, Rdd> rdds = new HashMap<>();

  /** An RDD with its scope. */
  record Rdd(RddInfo info, Scope scope) {
    int id() {
      return info.id();
    }

    /** SQL names its scopes after its operators, and the RDD API after its methods. */
    boolean isOfQuery() {
      return !scope.name().isEmpty() && Character.isUpperCase(scope.name().charAt(0));
    }

    boolean isSource() {
      return info.parents().isEmpty();
    }

    /** Puts parents before children. Ids do, but for a checkpoint: it is made after its readers. */
    long rank() {
      return info.name().endsWith("CheckpointRDD") && isSource()
          ? id() + (long) Integer.MIN_VALUE
          : id();
    }

    /** Whether Spark counts what this source gives. It does for files, and not for collections. */
    boolean countsItsInput() {
      return !info.name().equals("ParallelCollectionRDD")
          && COUNTS_ITS_INPUT.matcher(scope.name()).matches();
    }
  }

  StageRdds(StageInfo stage) {
    for (RddInfo rdd : stage.rdds()) {
      rdds.put(rdd.id(), new Rdd(rdd, SparkJson.scope(rdd.scope())));
    }
  }

  /** Parents before children. */
  Collection<Rdd> all() {
    return rdds.values().stream().sorted(BY_RANK).toList();
  }

  boolean contains(int rddId) {
    return rdds.containsKey(rddId);
  }

  boolean precedes(int rddId, Rdd other) {
    return requireNonNull(rdds.get(rddId)).rank() < other.rank();
  }

  /** The RDD that the stage gives. */
  Optional<Rdd> last() {
    return rdds.values().stream().max(BY_RANK);
  }

  /**
   * The RDDs of each API call, in the order of the last RDD of each.
   *
   * @param javaMethod the method of the Java API that made an RDD, if one did
   */
  List<List<Rdd>> byCall(Function<Rdd, Optional<String>> javaMethod) {
    Map<String, List<Rdd>> calls = new HashMap<>();
    Map<Integer, String> callOf = new HashMap<>();
    for (Rdd rdd : all()) {
      String own = rdd.scope().id().isEmpty() ? "rdd " + rdd.id() : rdd.scope().id();
      boolean adapts =
          javaMethod.apply(rdd).filter(method -> adaptsParent(rdd, method)).isPresent();
      String call = adapts ? callOf.getOrDefault(rdd.info().parents().getFirst(), own) : own;
      callOf.put(rdd.id(), call);
      calls.computeIfAbsent(call, _ -> new ArrayList<>()).add(rdd);
    }
    return calls.values().stream().sorted(Comparator.comparing(List::getLast, BY_RANK)).toList();
  }

  /** Java's groupByKey is Scala's, and then a mapValues that makes the values Java's. */
  private boolean adaptsParent(Rdd rdd, String method) {
    Rdd parent =
        rdd.info().parents().size() == 1 ? rdds.get(rdd.info().parents().getFirst()) : null;
    return parent != null
        && parent.info().callSite().equals(rdd.info().callSite())
        && !rdd.scope().name().equals(method)
        && !rdd.scope().name().equals(parent.scope().name());
  }
}

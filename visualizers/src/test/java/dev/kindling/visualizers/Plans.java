package dev.kindling.visualizers;

import dev.kindling.profile.event.CallSite;
import dev.kindling.profile.event.Operator;
import dev.kindling.profile.event.ShuffleInput;
import dev.kindling.profile.event.StagePlan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds the plans of typical jobs. */
final class Plans {
  private final List<StagePlan> stages = new ArrayList<>();
  private int nextOperator;

  static CallSite line(int line) {
    return new CallSite("cell-id", "cell 1", line);
  }

  /** Adds a stage of operators in a row, whose first reads the shuffles of these stages. */
  Plans stage(int partitions, String names, int... reads) {
    List<Operator> operators = new ArrayList<>();
    for (String name : names.split(" ", -1)) {
      List<Integer> parents = operators.isEmpty() ? List.of() : List.of(nextOperator - 1);
      operators.add(operator(name, partitions, parents));
    }
    return add(partitions, operators, reads);
  }

  /** Adds a stage that takes the union of many sources, one after the other. */
  Plans unions(int partitions, int sources) {
    List<Operator> operators = new ArrayList<>(List.of(operator("textFile", 1, List.of())));
    for (int i = 1; i < sources; i++) {
      operators.add(operator("parallelize", 1, List.of()));
      operators.add(operator("union", partitions, List.of(nextOperator - 2, nextOperator - 1)));
    }
    return add(partitions, operators);
  }

  List<StagePlan> build() {
    return List.copyOf(stages);
  }

  /** A name that ends in a star is persisted. */
  private Operator operator(String name, int partitions, List<Integer> parents) {
    CallSite site = line(stages.size() + 1);
    return new Operator(
        nextOperator++, name.replace("*", ""), site, partitions, parents, name.endsWith("*"));
  }

  private Plans add(int partitions, List<Operator> operators, int... reads) {
    Operator first = operators.getFirst();
    ShuffleInput.Kind kind =
        switch (first.name()) {
          case "sortByKey" -> ShuffleInput.Kind.RANGE;
          case "repartition" -> ShuffleInput.Kind.ROUND_ROBIN;
          default -> ShuffleInput.Kind.HASH;
        };
    List<ShuffleInput> inputs =
        Arrays.stream(reads).mapToObj(from -> new ShuffleInput(from, first.id(), kind)).toList();
    stages.add(new StagePlan(stages.size(), partitions, operators, inputs));
    return this;
  }

  static List<StagePlan> wordCount(int partitions) {
    return new Plans()
        .stage(partitions, "textFile flatMap filter mapToPair")
        .stage(partitions, "reduceByKey mapToPair filter", 0)
        .stage(partitions, "sortByKey map", 1)
        .build();
  }

  static List<StagePlan> join() {
    return new Plans()
        .stage(4, "textFile mapToPair")
        .stage(2, "parallelize mapToPair*")
        .stage(4, "join mapValues", 0, 1)
        .stage(4, "reduceByKey", 2)
        .build();
  }

  static List<StagePlan> chain(int length, int partitions) {
    Plans plans = new Plans().stage(partitions, "parallelize mapToPair");
    for (int i = 1; i < length; i++) {
      plans.stage(partitions, i % 3 == 0 ? "repartition" : "reduceByKey mapToPair", i - 1);
    }
    return plans.build();
  }

  /** Every round joins the links of stage 0 again. */
  static List<StagePlan> pageRank(int length) {
    Plans plans = new Plans().stage(4, "textFile mapToPair").stage(4, "parallelize mapToPair");
    for (int i = 2; i < length; i++) {
      if (i % 2 == 0) {
        plans.stage(4, "join flatMapToPair", 0, i - 1);
      } else {
        plans.stage(4, "reduceByKey mapValues", i - 1);
      }
    }
    return plans.build();
  }
}

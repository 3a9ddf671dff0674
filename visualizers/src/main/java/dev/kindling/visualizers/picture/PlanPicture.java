package dev.kindling.visualizers.picture;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.kindling.profile.plan.PlanTree;
import dev.kindling.profile.plan.QueryPlans;
import dev.kindling.visualizers.facts.Formats;
import java.util.List;
import java.util.StringJoiner;

/** A Dataset's schema and plans. No job has run, so there are no figures. */
@JsonTypeName("plan")
public record PlanPicture(List<TableColumn> columns, QueryPlans plans) implements Picture {
  private static final int MOST_COLUMNS = 60;

  /** The columns and their types, in one line. */
  public String schema() {
    String shown =
        columns.stream().limit(MOST_COLUMNS).map(TableColumn::describe).collect(joining(", "));
    int more = columns.size() - MOST_COLUMNS;
    return Formats.printable(more > 0 ? shown + ", and " + more + " more" : shown);
  }

  @Override
  public String text() {
    var lines = new StringJoiner("\n").add(schema());
    PlanTree tree = PlanMoment.last(plans).treeIn(plans);
    int[] depths = new int[tree.size()];
    for (int place = 0; place < tree.size(); place++) {
      depths[place] = place == 0 ? 0 : depths[tree.entries().get(place).parent()] + 1;
      lines.add("  ".repeat(depths[place]) + Formats.printable(tree.node(place).line()));
    }
    return lines.toString();
  }
}

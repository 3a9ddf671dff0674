package dev.kindling.visualizers.picture;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.kindling.profile.event.StagePlan;
import java.util.List;

/**
 * An RDD's lineage as planned. No job has run, so there are no counts.
 *
 * @param stages parents before children
 */
@JsonTypeName("lineage")
public record LineagePicture(List<StagePlan> stages) implements Picture {
  @Override
  public String text() {
    return stages.size() + " stages";
  }
}

package dev.kindling.lib;

import dev.kindling.api.engine.Follower;
import dev.kindling.profile.trail.Trail;
import java.util.List;

/** The records that a picture of partitions shows, which a click can follow. */
record ShownRecords(Census census, Follower follower) {
  /** Follows the record in this place, which is counted through all partitions. */
  Trail follow(int place) {
    List<List<String>> records = census.records();
    int partition = 0;
    int position = place;
    while (position >= records.get(partition).size()) {
      position -= records.get(partition++).size();
    }
    String seen = withoutAddresses(records.get(partition).get(position));
    return follower.followAt(
        partition, position, text -> withoutAddresses(Census.cut(text)).equals(seen));
  }

  /** An object without a text of its own shows a number, which differs for each copy. */
  private static String withoutAddresses(String text) {
    return text.replaceAll("@\\p{XDigit}{1,8}(?![\\w-])|@\\p{XDigit}*…$", "");
  }
}

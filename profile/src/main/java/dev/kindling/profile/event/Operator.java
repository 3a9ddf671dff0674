package dev.kindling.profile.event;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one API call does within one stage. A call that is built from several RDDs is still one
 * operator, and a call that works on both sides of a shuffle, such as distinct, is one on each.
 *
 * @param id the id of the RDD that it gives
 * @param name the API method, such as "reduceByKey"
 * @param parents ids of the operators in the same stage that it reads
 * @param persisted whether the user asked to cache what it gives
 */
public record Operator(
    int id,
    String name,
    @Nullable CallSite site,
    int partitions,
    List<Integer> parents,
    boolean persisted) {}

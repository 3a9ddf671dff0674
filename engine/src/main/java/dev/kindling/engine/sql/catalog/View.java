package dev.kindling.engine.sql.catalog;

import dev.kindling.engine.sql.syntax.Relation;
import dev.kindling.engine.sql.type.Struct;
import java.util.List;

/**
 * A named query. It is resolved anew at each use.
 *
 * @param columnNames empty if the query's own serve
 * @param database the one that was current when it was made
 * @param schema the query's columns then, which it keeps when its tables change
 */
public record View(Relation query, List<String> columnNames, String database, Struct schema)
    implements Entry {}

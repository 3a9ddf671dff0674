package dev.kindling.engine.sql.session;

import dev.kindling.engine.sql.catalog.Warehouse;

/** What all sessions of one context have in common. */
public record Shared(Warehouse warehouse, Caches caches) {
  public Shared() {
    this(new Warehouse(), new Caches());
  }
}

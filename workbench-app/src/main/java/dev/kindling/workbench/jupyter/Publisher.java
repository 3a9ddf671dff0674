package dev.kindling.workbench.jupyter;

/** Tells the front ends what one cell shows. */
interface Publisher {
  void publish(String type, Object content);
}

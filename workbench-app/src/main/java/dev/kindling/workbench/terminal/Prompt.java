package dev.kindling.workbench.terminal;

import java.util.Optional;

/** Where a REPL's cells come from. */
interface Prompt extends Keyboard {
  /** The next whole cell or command, or nothing at the end of input. */
  Optional<String> nextEntry();
}

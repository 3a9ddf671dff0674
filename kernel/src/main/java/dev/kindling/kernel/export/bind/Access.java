package dev.kindling.kernel.export.bind;

import dev.kindling.kernel.export.read.Unexportable;
import dev.kindling.kernel.export.read.Use;

/**
 * A read or write of a variable, by its name or through the method or class that a use names.
 *
 * @param site the timing of the use itself
 * @param timing that of the read or write
 */
record Access(
    CellVariable variable,
    BoundCode code,
    Use use,
    boolean isDirect,
    boolean writes,
    Timing site,
    Timing timing) {
  Unexportable refusal(String reason) {
    String through = isDirect ? "" : ", through " + use.name() + ",";
    return code.fragment()
        .refusal(use.tree(), "the variable '" + variable.name() + "'" + through + " " + reason);
  }
}

package dev.kindling.visualizers.drawing;

import java.awt.Shape;
import java.util.function.Supplier;

/** An area that answers the pointer. Its text is put together only when somebody hovers. */
record Region(Shape area, Target target, Supplier<String> text) {}

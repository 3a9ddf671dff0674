package dev.kindling.workbench.markdown;

import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * What a text's links and images lead to.
 *
 * @param browse is handed a web link that is clicked
 * @param background reads and decodes images
 */
public record Surroundings(Consumer<String> browse, ImageSources images, Executor background) {}

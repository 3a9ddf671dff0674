package dev.kindling.workbench.window;

import static dev.kindling.workbench.commands.MenuItems.item;
import static dev.kindling.workbench.commands.MenuItems.remark;

import dev.kindling.kernel.message.Fault;
import dev.kindling.kernel.setup.EngineChoice;
import dev.kindling.profile.model.ExecutorLoad;
import dev.kindling.workbench.model.KernelModel;
import java.util.List;
import java.util.function.IntFunction;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;

/** The menu items that kill, slow and add executors. They work while a cell runs. */
record FaultItems(KernelModel kernel) {
  private static final int SLOWNESS = 10;

  /** Whether the engine's executors can be killed, slowed and added. */
  boolean areAvailable() {
    return !kernel.engine().getValue().spark();
  }

  /** Those of one executor, or a menu for each of several. */
  List<MenuItem> of(List<ExecutorLoad> executors) {
    if (!areAvailable()) {
      return List.of(remark("Only the embedded engine's executors can be killed or slowed"));
    }
    if (executors.size() == 1) {
      return of(executors.getFirst());
    }
    return executors.stream().filter(ExecutorLoad::alive).map(this::menuOf).toList();
  }

  MenuItem add() {
    MenuItem add = item("Add Executor", () -> kernel.inject(new Fault.Add()));
    add.disableProperty().bind(kernel.engine().map(EngineChoice::spark));
    return add;
  }

  private MenuItem menuOf(ExecutorLoad load) {
    var menu = new Menu("Executor " + load.id());
    menu.getItems().setAll(of(load));
    return menu;
  }

  private List<MenuItem> of(ExecutorLoad load) {
    String name = "Executor " + load.id();
    if (!load.alive()) {
      return List.of(remark(name + " is dead"), add());
    }
    return List.of(
        item("Kill " + name, () -> inject(load, Fault.Kill::new)),
        load.slowed()
            ? item(
                "Restore " + name + " to Full Speed",
                () -> inject(load, id -> new Fault.Slow(id, 1)))
            : item(
                "Slow " + name + " Down " + SLOWNESS + "×",
                () -> inject(load, id -> new Fault.Slow(id, SLOWNESS))));
  }

  /** The id is read this late because Spark's "driver" may show just before its engine does. */
  private void inject(ExecutorLoad load, IntFunction<Fault> fault) {
    kernel.inject(fault.apply(Integer.parseInt(load.id())));
  }
}

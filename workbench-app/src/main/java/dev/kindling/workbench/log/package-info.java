/** The views of an event log: its jobs, their pictures, and the code behind them. */
@NullMarked
package dev.kindling.workbench.log;

import org.jspecify.annotations.NullMarked;

/** The kernel behind Jupyter's protocol, for JupyterLab and VS Code. */
@NullMarked
package dev.kindling.workbench.jupyter;

import org.jspecify.annotations.NullMarked;

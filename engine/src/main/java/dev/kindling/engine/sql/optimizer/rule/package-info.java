/** What a rule is, and what rules have in common. */
@NullMarked
package dev.kindling.engine.sql.optimizer.rule;

import org.jspecify.annotations.NullMarked;

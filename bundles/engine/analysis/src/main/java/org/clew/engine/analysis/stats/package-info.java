/** Descriptive statistics and tests of significance. */
@NullMarked
package org.clew.engine.analysis.stats;

import org.jspecify.annotations.NullMarked;

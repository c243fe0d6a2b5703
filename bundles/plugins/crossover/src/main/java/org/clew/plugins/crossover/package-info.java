/** Crossovers for networks of fixed shape. */
@NullMarked
package org.clew.plugins.crossover;

import org.jspecify.annotations.NullMarked;

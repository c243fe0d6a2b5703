/** The generational genetic algorithm, for any genome. */
@NullMarked
package org.clew.plugins.genetic;

import org.jspecify.annotations.NullMarked;

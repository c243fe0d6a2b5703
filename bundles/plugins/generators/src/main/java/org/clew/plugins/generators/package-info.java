/** Generators of perfect mazes, in which exactly one path joins any two cells. */
@NullMarked
package org.clew.plugins.generators;

import org.jspecify.annotations.NullMarked;

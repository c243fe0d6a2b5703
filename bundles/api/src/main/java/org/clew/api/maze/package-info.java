/** Mazes, and the plugins that make, read and write them. x grows to the right and y downward. */
@NullMarked
package org.clew.api.maze;

import org.jspecify.annotations.NullMarked;

/** The Maze view. */
@NullMarked
package org.clew.ui.maze.internal;

import org.jspecify.annotations.NullMarked;

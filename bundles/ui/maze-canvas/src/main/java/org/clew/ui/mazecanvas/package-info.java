/** A maze on the screen, and the means to draw in it. */
@NullMarked
package org.clew.ui.mazecanvas;

import org.jspecify.annotations.NullMarked;

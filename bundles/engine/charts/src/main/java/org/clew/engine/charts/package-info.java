/** Turns the figures of a comparison into charts. */
@NullMarked
package org.clew.engine.charts;

import org.jspecify.annotations.NullMarked;

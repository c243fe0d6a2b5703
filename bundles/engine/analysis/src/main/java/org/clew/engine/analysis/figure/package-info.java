/** What the charts of a comparison show, as plain values. */
@NullMarked
package org.clew.engine.analysis.figure;

import org.jspecify.annotations.NullMarked;

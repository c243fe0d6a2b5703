/** The tables of a comparison, as plain values. */
@NullMarked
package org.clew.engine.analysis.table;

import org.jspecify.annotations.NullMarked;

/** The Population view. */
@NullMarked
package org.clew.ui.population.internal;

import org.jspecify.annotations.NullMarked;

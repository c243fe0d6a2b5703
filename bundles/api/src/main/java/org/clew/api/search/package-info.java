/** Algorithms, their operators and what they strive for. An operator that takes any genome has the type argument
 * {@code Genome}; Clew refuses, before a run, any operator whose genome the architecture does not make. */
@NullMarked
package org.clew.api.search;

import org.jspecify.annotations.NullMarked;

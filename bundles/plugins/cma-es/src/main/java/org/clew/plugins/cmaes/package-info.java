/** CMA-ES. Equation numbers are those of Hansen 2016, "The CMA Evolution Strategy: A Tutorial". */
@NullMarked
package org.clew.plugins.cmaes;

import org.jspecify.annotations.NullMarked;

/** Networks whose topology evolves, and the generational and real-time algorithms that evolve them. */
@NullMarked
package org.clew.plugins.neat;

import org.jspecify.annotations.NullMarked;

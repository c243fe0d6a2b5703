/** MAP-Elites. */
@NullMarked
package org.clew.plugins.elites;

import org.jspecify.annotations.NullMarked;

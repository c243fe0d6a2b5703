/** Worlds, and the agents that act in them. */
@NullMarked
package org.clew.api.world;

import org.jspecify.annotations.NullMarked;

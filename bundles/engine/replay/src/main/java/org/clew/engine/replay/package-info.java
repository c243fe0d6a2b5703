/** Attempts at mazes, recorded and made ready to be shown. Nothing here knows a plugin by name. */
@NullMarked
package org.clew.engine.replay;

import org.jspecify.annotations.NullMarked;

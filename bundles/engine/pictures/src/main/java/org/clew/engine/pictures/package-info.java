/** Pictures of mazes for papers and slides. They have no text, so they need no fonts. */
@NullMarked
package org.clew.engine.pictures;

import org.jspecify.annotations.NullMarked;

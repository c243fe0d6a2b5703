/** How a plugin declares itself, its parameters and its state. */
@NullMarked
package org.clew.api;

import org.jspecify.annotations.NullMarked;

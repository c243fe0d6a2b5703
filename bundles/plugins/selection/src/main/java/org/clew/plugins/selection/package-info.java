/** Ways to choose parents, for any genome. */
@NullMarked
package org.clew.plugins.selection;

import org.jspecify.annotations.NullMarked;

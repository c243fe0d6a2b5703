/** Ways to choose survivors, for any genome. Where fitness is equal, offspring rank before parents. */
@NullMarked
package org.clew.plugins.replacement;

import org.jspecify.annotations.NullMarked;

/** An evolution strategy that follows an estimated gradient. */
@NullMarked
package org.clew.plugins.es;

import org.jspecify.annotations.NullMarked;

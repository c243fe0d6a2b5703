/** The kinds of maze file. No two formats recognise the same content. */
@NullMarked
package org.clew.plugins.formats;

import org.jspecify.annotations.NullMarked;

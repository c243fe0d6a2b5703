/** Users' own plugins, and the folders that their jars are loaded from. */
@NullMarked
package org.clew.engine.extensions;

import org.jspecify.annotations.NullMarked;

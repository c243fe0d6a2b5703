/** Users' own plugins: the folders that their jars are loaded from, and the projects that build them. */
@NullMarked
package org.clew.engine.extensions;

import org.jspecify.annotations.NullMarked;

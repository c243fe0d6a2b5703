/** The plugin reference and the schema of experiment files, both derived from the plugins' declarations. */
@NullMarked
package org.clew.engine.reference;

import org.jspecify.annotations.NullMarked;

/** New plugin projects, and the reference and the schema that derive from the plugins' declarations. */
@NullMarked
package org.clew.engine.authoring;

import org.jspecify.annotations.NullMarked;

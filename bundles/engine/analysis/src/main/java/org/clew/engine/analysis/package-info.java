/** The runs that are being compared, as read from results folders. */
@NullMarked
package org.clew.engine.analysis;

import org.jspecify.annotations.NullMarked;

/** The Compare view. */
@NullMarked
package org.clew.ui.compare.internal;

import org.jspecify.annotations.NullMarked;

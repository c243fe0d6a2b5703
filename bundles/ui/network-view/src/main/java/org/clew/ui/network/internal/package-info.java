/** The Network view. */
@NullMarked
package org.clew.ui.network.internal;

import org.jspecify.annotations.NullMarked;

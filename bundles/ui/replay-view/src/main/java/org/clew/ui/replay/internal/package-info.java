/** The Replay view. */
@NullMarked
package org.clew.ui.replay.internal;

import org.jspecify.annotations.NullMarked;

/** Objectives that reward behaviour unlike any seen before. */
@NullMarked
package org.clew.plugins.novelty;

import org.jspecify.annotations.NullMarked;

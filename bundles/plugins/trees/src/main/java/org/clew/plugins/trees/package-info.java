/** Decision trees: threshold tests on the inputs, and an answer in each leaf. */
@NullMarked
package org.clew.plugins.trees;

import org.jspecify.annotations.NullMarked;

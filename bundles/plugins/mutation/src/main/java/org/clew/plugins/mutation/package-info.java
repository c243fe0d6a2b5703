/** Mutations for networks of fixed shape. */
@NullMarked
package org.clew.plugins.mutation;

import org.jspecify.annotations.NullMarked;

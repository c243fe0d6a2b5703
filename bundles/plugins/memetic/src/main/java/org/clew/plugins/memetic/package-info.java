/** Learning by backpropagation, before evolution, during it or in its place (Němeček 2021, section 2.5). */
@NullMarked
package org.clew.plugins.memetic;

import org.jspecify.annotations.NullMarked;

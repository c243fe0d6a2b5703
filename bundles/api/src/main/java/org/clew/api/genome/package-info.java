/** Genomes, and the architectures that turn them into agents. */
@NullMarked
package org.clew.api.genome;

import org.jspecify.annotations.NullMarked;

package org.clew.api.search;

import org.clew.api.genome.Genome;
import org.clew.api.world.Evaluation;

/** A genome and how it did. */
public record Individual<G extends Genome>(G genome, Evaluation evaluation) {}

package org.clew.api.search;

import org.clew.api.Stateful;
import org.clew.api.genome.Genome;

/**
 * Implemented by a product whose work all repetitions share, such as pretraining. See {@link Workspace#prepared}.
 *
 * @param <T> the result: a record that could be the state of a {@link Stateful}, and that nobody changes
 */
public interface Preparation<G extends Genome, T extends Record> {

    Class<T> resultType();

    T prepare(Stage<G> stage);
}

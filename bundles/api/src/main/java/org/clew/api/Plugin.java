package org.clew.api;

/**
 * A stateless factory, registered as an OSGi service and described by {@link About}. Each run creates its own product,
 * which may therefore keep state: see {@link Stateful}.
 *
 * @param <P> a record whose components are the parameters, each marked {@link Param} or {@link Inline}
 * @param <T> the product: an interface marked {@link Kind}. Its type argument, if it has one, is the genome it takes.
 */
public interface Plugin<P extends Record, T> {

    /**
     * Makes the product. This is also called to validate an experiment, so it must be quick.
     *
     * @throws BadInputException if the parameters do not go together
     */
    T create(P parameters);

    /** The parameters of a plugin that has none. */
    record None() {}
}

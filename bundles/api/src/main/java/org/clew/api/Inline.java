package org.clew.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record component, itself a record of parameters or a plugin, whose keys stand among those of the enclosing
 * record. That is how {@code {type: neuron, probability: 0.5}} gives {@code probability} to the algorithm and the rest to
 * the crossover. A record can inline one plugin at most.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Inline {}

package org.clew.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.clew.api.genome.Model;
import org.clew.api.maze.Size;

/**
 * Declares a record component as a parameter. Its key in experiment files is its name with hyphens: {@code maxSteps}
 * becomes {@code max-steps}, and the same goes for enum constants.
 *
 * <p>Its type is {@code int}, {@code long}, {@code double}, {@code boolean}, {@code String}, an enum, {@link Size}, another
 * such record, a {@link Kind} of plugin, or an {@code Optional}, a {@code List} or a {@code Map} by name of these.
 * {@code List<Maze>} is given as maze files and folders, and {@code List<Saved>} as controller files, whose genomes
 * {@link Model#load} reads.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Param {

    /** What the parameter means, in a sentence. */
    String value();

    /**
     * The default, as YAML. With none, optionals, lists and maps are empty, a record has its own defaults, a plugin is
     * its kind's default, and anything else must be given.
     */
    String defaultValue() default "";

    /** The least value allowed, for a number or each number in a list. */
    double min() default Double.NEGATIVE_INFINITY;

    /** The greatest value allowed. */
    double max() default Double.POSITIVE_INFINITY;
}

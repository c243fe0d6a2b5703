package org.clew.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What the catalogue says of a {@link Plugin}. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface About {

    /** The name in experiment files: lower-case words joined by hyphens, unique within its kind. */
    String id();

    /** What it does, in a sentence. */
    String summary();

    /** The publication that it follows. */
    String source() default "";

    /**
     * Whether it fills a slot of its kind that an experiment leaves out. Of several that fit the genome, the one for the
     * most specific genome is taken.
     */
    boolean isDefault() default false;
}

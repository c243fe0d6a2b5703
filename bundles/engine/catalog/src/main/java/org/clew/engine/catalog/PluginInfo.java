package org.clew.engine.catalog;

import java.lang.reflect.Type;
import java.util.List;
import java.util.regex.Pattern;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Kind;
import org.clew.api.Plugin;
import org.clew.api.genome.Genome;

/**
 * An installed plugin and what it declares.
 *
 * @param genome the genome that it makes or takes; {@code Genome} itself if any will do
 */
public record PluginInfo(
        String kind, About about, Class<?> genome, ValueType.Group parameters, Origin origin, Plugin<?, ?> factory) {
    public static final Pattern ID = Pattern.compile("[a-z0-9]+(-[a-z0-9]+)*");

    /**
     * Reads a plugin's declarations.
     *
     * @throws BadInputException if they are faulty
     */
    public static PluginInfo of(Plugin<?, ?> factory, Origin origin) {
        try {
            About about = factory.getClass().getAnnotation(About.class);
            if (about == null || !ID.matcher(about.id()).matches()) {
                throw new BadInputException("give it @About with an id of lower-case words joined by hyphens");
            }
            List<Type> arguments = Generics.hierarchy(factory.getClass())
                    .filter(type -> Generics.raw(type) == Plugin.class)
                    .flatMap(type -> Generics.arguments(type).stream())
                    .toList();
            if (arguments.isEmpty() || !Generics.raw(arguments.getFirst()).isRecord()) {
                throw new BadInputException(
                        "it must implement Plugin<P, T>, naming its record of parameters and its product");
            }
            Type product = arguments.getLast();
            return new PluginInfo(
                    kind(product),
                    about,
                    genome(product),
                    ValueType.Group.of(Generics.raw(arguments.getFirst())),
                    origin,
                    factory);
        } catch (BadInputException e) {
            throw e.at("plugin " + factory.getClass().getName() + " in " + origin.bundle());
        }
    }

    public String id() {
        return about.id();
    }

    /** Whether it can work on this genome. */
    public boolean takes(Class<?> other) {
        return genome.isAssignableFrom(other);
    }

    /** Makes a product from a record of the declared type. */
    @SuppressWarnings("unchecked")
    public Object create(Record values) {
        return ((Plugin<Record, Object>) factory).create(values);
    }

    /** Its kind and id, as messages name it. */
    @Override
    public String toString() {
        return kind + " '" + id() + "'";
    }

    private static String kind(Type product) {
        return Generics.hierarchy(product)
                .map(Generics::raw)
                .filter(type -> type.isAnnotationPresent(Kind.class))
                .map(type -> type.getAnnotation(Kind.class).value())
                .findFirst()
                .orElseThrow(
                        () -> new BadInputException("its product must be an interface marked @Kind, such as Mutation"));
    }

    private static Class<?> genome(Type product) {
        return Generics.hierarchy(product)
                .flatMap(type -> Generics.arguments(type).stream())
                .<Class<?>>map(Generics::raw)
                .filter(Genome.class::isAssignableFrom)
                .findFirst()
                .orElse(Genome.class);
    }
}

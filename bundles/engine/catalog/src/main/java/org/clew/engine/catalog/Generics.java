package org.clew.engine.catalog;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Looks at the type arguments that a plugin declares. */
final class Generics {
    private Generics() {}

    static Class<?> raw(Type type) {
        return switch (type) {
            case Class<?> plain -> plain;
            case ParameterizedType generic -> raw(generic.getRawType());
            case WildcardType wildcard -> raw(wildcard.getUpperBounds()[0]);
            case TypeVariable<?> variable -> raw(variable.getBounds()[0]);
            default -> Object.class;
        };
    }

    /** The type and all its supertypes, nearest first, with their arguments as written. */
    static Stream<Type> hierarchy(Type type) {
        Class<?> raw = raw(type);
        Stream<Type> parents =
                Stream.concat(Arrays.stream(raw.getGenericInterfaces()), Stream.ofNullable(raw.getGenericSuperclass()));
        return Stream.concat(Stream.of(type), parents.flatMap(Generics::hierarchy));
    }

    static List<Type> arguments(Type type) {
        return type instanceof ParameterizedType generic ? List.of(generic.getActualTypeArguments()) : List.of();
    }
}

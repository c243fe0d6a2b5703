package org.clew.engine.catalog;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import org.clew.api.BadInputException;
import org.clew.api.Inline;
import org.clew.api.Kind;
import org.clew.api.Param;
import org.clew.api.Saved;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Size;

/** Reads the declarations on a record of parameters. */
final class Declarations {
    private Declarations() {}

    static ValueType.Group group(Class<?> record) {
        return new ValueType.Group(
                record,
                Arrays.stream(record.getRecordComponents())
                        .map(Declarations::parameter)
                        .toList());
    }

    private static Parameter parameter(RecordComponent component) {
        String key = Names.hyphenate(component.getName());
        Param declared = component.getAnnotation(Param.class);
        try {
            if (component.isAnnotationPresent(Inline.class)) {
                return new Parameter(key, "", nested(component.getType()), "", true);
            }
            if (declared == null) {
                throw new BadInputException("mark it @Param or @Inline");
            }
            if (key.equals("type")) {
                throw new BadInputException("'type' names the plugin in experiment files: give it another name");
            }
            return new Parameter(
                    key, declared.value(), type(component.getGenericType(), declared), declared.defaultValue(), false);
        } catch (BadInputException e) {
            throw e.at("parameter '" + component.getName() + "'");
        }
    }

    private static ValueType type(Type type, Param declared) {
        Class<?> raw = Generics.raw(type);
        if (type instanceof ParameterizedType generic
                && List.of(List.class, Optional.class, Map.class).contains(raw)) {
            return container(raw, List.of(generic.getActualTypeArguments()).getLast(), declared);
        }
        if (raw.isEnum()) {
            SequencedMap<String, Object> constants = new LinkedHashMap<>();
            for (Object constant : raw.getEnumConstants()) {
                constants.put(Names.hyphenate(((Enum<?>) constant).name()), constant);
            }
            return new ValueType.Choice(constants);
        }
        return switch (raw.getName()) {
            case "int", "java.lang.Integer" -> new ValueType.Whole((int) declared.min(), (int) declared.max(), false);
            case "long", "java.lang.Long" -> new ValueType.Whole((long) declared.min(), (long) declared.max(), true);
            case "double", "java.lang.Double" -> new ValueType.Decimal(declared.min(), declared.max());
            case "boolean", "java.lang.Boolean" -> ValueType.Simple.FLAG;
            case "java.lang.String" -> ValueType.Simple.TEXT;
            default -> raw == Size.class ? ValueType.Simple.SIZE : nested(raw);
        };
    }

    private static ValueType container(Class<?> container, Type element, Param declared) {
        if (container == Optional.class) {
            return new ValueType.OptionalOf(type(element, declared));
        }
        if (container == Map.class) {
            return new ValueType.MapOf(type(element, declared));
        }
        if (element == Maze.class) {
            return ValueType.Simple.MAZE_FILES;
        }
        return element == Saved.class
                ? ValueType.Simple.CONTROLLER_FILES
                : new ValueType.ListOf(type(element, declared));
    }

    private static ValueType nested(Class<?> type) {
        if (type.isAnnotationPresent(Kind.class)) {
            return new ValueType.Slot(type.getAnnotation(Kind.class).value());
        }
        if (type.isRecord()) {
            return group(type);
        }
        throw new BadInputException(type.getSimpleName()
                + " is not a type for a parameter: use one that @Param lists, such as int or double");
    }
}

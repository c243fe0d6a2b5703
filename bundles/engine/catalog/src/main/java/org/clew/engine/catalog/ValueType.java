package org.clew.engine.catalog;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a parameter can hold. */
public sealed interface ValueType {

    /** The type in words, with its range. */
    String describe();

    /** A whole number, held as a {@code long} if it is wide and otherwise as an {@code int}. */
    record Whole(long min, long max, boolean wide) implements ValueType {
        @Override
        public String describe() {
            long limit = wide ? Long.MAX_VALUE : Integer.MAX_VALUE;
            return "a whole number"
                    + range(min < -limit ? "" : Long.toString(min), max == limit ? "" : Long.toString(max));
        }
    }

    /** A finite number. */
    record Decimal(double min, double max) implements ValueType {
        @Override
        public String describe() {
            return "a number" + range(plain(min), plain(max));
        }

        private static String plain(double bound) {
            return Double.isFinite(bound)
                    ? BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString()
                    : "";
        }
    }

    /** Values with nothing more to declare. */
    enum Simple implements ValueType {
        FLAG("true or false"),
        TEXT("text"),
        SIZE("a size such as 10x10"),
        MAZE_FILES("a list of maze files or folders"),
        CONTROLLER_FILES("a list of controller files or folders");

        private final String description;

        Simple(String description) {
            this.description = description;
        }

        @Override
        public String describe() {
            return description;
        }
    }

    /** One of an enum's constants, by their names in files. */
    record Choice(SequencedMap<String, Object> constants) implements ValueType {
        @Override
        public String describe() {
            return "one of " + String.join(", ", constants.keySet());
        }
    }

    /** A plugin of one kind. */
    record Slot(String kind) implements ValueType {
        @Override
        public String describe() {
            return "a plugin of kind " + kind;
        }
    }

    /** A record of parameters. */
    record Group(Class<?> type, List<Parameter> parameters) implements ValueType {

        /** Reads a record's declarations. */
        public static Group of(Class<?> type) {
            return Declarations.group(type);
        }

        /** The parameters that have a key here: those of inlined records too, but not those of an inlined plugin. */
        public List<Parameter> keyed() {
            return flattened().filter(parameter -> !parameter.inline()).toList();
        }

        /** The plugin that takes the key {@code type} and all keys that {@link #keyed} lacks. */
        public Optional<Slot> inlineSlot() {
            return flattened()
                    .filter(Parameter::inline)
                    .map(parameter -> (Slot) parameter.type())
                    .findFirst();
        }

        private Stream<Parameter> flattened() {
            return parameters.stream()
                    .flatMap(parameter -> parameter.inline() && parameter.type() instanceof Group inner
                            ? inner.flattened()
                            : Stream.of(parameter));
        }

        @Override
        public String describe() {
            String keys = keyed().stream().map(Parameter::key).collect(Collectors.joining(", "));
            return inlineSlot().map(slot -> slot.describe() + ", with " + keys).orElse("a map of " + keys);
        }
    }

    /** A value that may be left out. */
    record OptionalOf(ValueType element) implements ValueType {
        @Override
        public String describe() {
            return element.describe();
        }
    }

    /** Values in order. */
    record ListOf(ValueType element) implements ValueType {
        @Override
        public String describe() {
            return "a list, each " + element.describe();
        }
    }

    /** Values under names that the user chooses. */
    record MapOf(ValueType element) implements ValueType {
        @Override
        public String describe() {
            return "names, each with " + element.describe();
        }
    }

    private static String range(String min, String max) {
        if (min.isEmpty()) {
            return max.isEmpty() ? "" : " up to " + max;
        }
        return max.isEmpty() ? " of at least " + min : " from " + min + " to " + max;
    }
}

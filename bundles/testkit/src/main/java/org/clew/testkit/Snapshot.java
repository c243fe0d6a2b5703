package org.clew.testkit;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.clew.api.BadInputException;
import org.clew.api.Saved;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.maze.Maze;
import org.jspecify.annotations.Nullable;

/** A checkpoint in memory: a deep copy of a record, which fails on anything that a real checkpoint could not hold. */
public final class Snapshot implements Saved {
    private final UnaryOperator<Genome> genomeCopier;
    private final Object state;

    private Snapshot(Record state, UnaryOperator<Genome> genomeCopier) {
        this.genomeCopier = genomeCopier;
        this.state = copyRecord(state);
    }

    /** Genomes in the state are shared, not copied. */
    public static Saved of(Record state) {
        return new Snapshot(state, genome -> genome);
    }

    /** Genomes in the state are stored and loaded by their model. */
    @SuppressWarnings("unchecked") // A run has genomes of one model only.
    public static <G extends Genome> Saved of(Record state, Model<G> model) {
        return new Snapshot(state, genome -> model.load(of(model.store((G) genome))));
    }

    @Override
    public <T extends Record> T as(Class<T> type) {
        if (!type.isInstance(state)) {
            throw new BadInputException("what was saved is no " + type.getSimpleName());
        }
        return type.cast(copyRecord(type.cast(state)));
    }

    /** Turns records, arrays and collections into nested lists, which are equal if the contents are. */
    public static Object contents(@Nullable Object value) {
        return switch (value) {
            case null -> Optional.empty();
            case Record record -> contents(components(record));
            case Collection<?> items -> items.stream().map(Snapshot::contents).toList();
            case Map<?, ?> map -> List.of(contents(map.keySet()), contents(map.values()));
            case Optional<?> maybe -> maybe.map(Snapshot::contents);
            case Enum<?> constant -> constant.name();
            case Object array
            when array.getClass().isArray() ->
                IntStream.range(0, Array.getLength(array))
                        .mapToObj(i -> contents(Array.get(array, i)))
                        .toList();
            default -> value;
        };
    }

    private @Nullable Object copy(@Nullable Object value) {
        return switch (value) {
            case null -> null;
            case Genome genome -> genomeCopier.apply(genome);
            case Number _, Boolean _, String _, Enum<?> _, Maze _ -> value;
            case Record record -> copyRecord(record);
            case Optional<?> maybe -> maybe.map(this::copy);
            case List<?> items -> new ArrayList<>(items.stream().map(this::copy).toList());
            case SortedMap<?, ?> map -> {
                SortedMap<Object, @Nullable Object> copied = new TreeMap<>();
                map.forEach((key, item) -> copied.put(key, copy(item)));
                yield copied;
            }
            case Object array
            when array.getClass().isArray() -> {
                Object copied = Array.newInstance(array.getClass().componentType(), Array.getLength(array));
                for (int i = 0; i < Array.getLength(array); i++) {
                    Array.set(copied, i, copy(Array.get(array, i)));
                }
                yield copied;
            }
            default ->
                throw new AssertionError(
                        "A checkpoint cannot hold a " + value.getClass().getName()
                                + ": use numbers, strings, enums, arrays, lists, sorted maps, records, genomes and"
                                + " mazes");
        };
    }

    private Object copyRecord(Record record) {
        Class<?>[] types = Arrays.stream(record.getClass().getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        try {
            Constructor<?> constructor = record.getClass().getDeclaredConstructor(types);
            constructor.setAccessible(true);
            return constructor.newInstance(
                    components(record).stream().map(this::copy).toArray());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot copy a " + record.getClass().getName(), e);
        }
    }

    private static List<@Nullable Object> components(Record record) {
        List<@Nullable Object> values = new ArrayList<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            try {
                var accessor = component.getAccessor();
                accessor.setAccessible(true);
                values.add(accessor.invoke(record));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("Cannot read " + component, e);
            }
        }
        return values;
    }
}

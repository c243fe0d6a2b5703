package org.clew.engine.store;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import org.clew.api.Saved;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.Size;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.deser.Deserializers;
import tools.jackson.databind.module.SimpleModule;

/** Teaches Jackson genomes, which their model stores, and mazes. */
final class StateModule extends SimpleModule {
    private final Model<Genome> model;

    /** A mapper without this module, since a genome may well be its own stored form. */
    private final ObjectMapper plain;

    private record Cells(int width, int height, byte[] openings, int start, int[] goals) {}

    private record StoredMaze(
            @Nullable Cells cells, @Nullable SegmentMaze segments) {
        static StoredMaze of(Maze maze) {
            return switch (maze) {
                case CellMaze m ->
                    new StoredMaze(
                            new Cells(m.size().width(), m.size().height(), m.openings(), m.start(), m.goals()), null);
                case SegmentMaze m -> new StoredMaze(null, m);
            };
        }

        Maze maze() {
            return cells == null
                    ? requireNonNull(segments)
                    : new CellMaze(
                            new Size(cells.width(), cells.height()), cells.openings(), cells.start(), cells.goals());
        }
    }

    StateModule(Model<Genome> model, ObjectMapper plain) {
        this.model = model;
        this.plain = plain;
    }

    @Override
    public void setupModule(SetupContext context) {
        addSerializer(Genome.class, writer(model::store));
        addSerializer(Maze.class, writer(StoredMaze::of));
        super.setupModule(context);
        context.addDeserializers(new Deserializers.Base() {
            @Override
            public @Nullable ValueDeserializer<?> findBeanDeserializer(
                    JavaType type, DeserializationConfig config, BeanDescription.Supplier bean) {
                if (type.isTypeOrSubTypeOf(Genome.class)) {
                    return reader(model::load);
                }
                return type.isTypeOrSubTypeOf(Maze.class)
                        ? reader(saved -> saved.as(StoredMaze.class).maze())
                        : null;
            }

            @Override
            public boolean hasDeserializerFor(DeserializationConfig config, Class<?> type) {
                return Genome.class.isAssignableFrom(type) || Maze.class.isAssignableFrom(type);
            }
        });
    }

    private <T> ValueSerializer<T> writer(Function<T, Record> store) {
        return new ValueSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator generator, SerializationContext provider) {
                plain.writeValue(generator, store.apply(value));
            }
        };
    }

    private <T> ValueDeserializer<T> reader(Function<Saved, T> load) {
        return new ValueDeserializer<>() {
            @Override
            public T deserialize(JsonParser parser, DeserializationContext context) {
                return load.apply(new SavedTree(plain.readTree(parser)));
            }
        };
    }
}

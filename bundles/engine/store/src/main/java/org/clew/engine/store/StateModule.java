package org.clew.engine.store;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.Deserializers;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.util.function.Function;
import org.clew.api.Saved;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.Size;
import org.jspecify.annotations.Nullable;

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
            public @Nullable JsonDeserializer<?> findBeanDeserializer(
                    JavaType type, DeserializationConfig config, BeanDescription bean) {
                if (type.isTypeOrSubTypeOf(Genome.class)) {
                    return reader(model::load);
                }
                return type.isTypeOrSubTypeOf(Maze.class)
                        ? reader(saved -> saved.as(StoredMaze.class).maze())
                        : null;
            }
        });
    }

    private <T> JsonSerializer<T> writer(Function<T, Record> store) {
        return new JsonSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator generator, SerializerProvider provider) throws IOException {
                plain.writeValue(generator, store.apply(value));
            }
        };
    }

    private <T> JsonDeserializer<T> reader(Function<Saved, T> load) {
        return new JsonDeserializer<>() {
            @Override
            public T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
                return load.apply(new SavedTree(plain.readTree(parser)));
            }
        };
    }
}

package org.clew.engine.binding;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.clew.api.BadInputException;
import org.clew.api.Kind;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Names;
import org.clew.engine.catalog.Parameter;
import org.clew.engine.catalog.ValueType;
import org.clew.engine.document.Documents;
import org.clew.engine.document.Node;
import org.clew.engine.document.Place;
import org.clew.engine.document.Scalars;
import org.clew.engine.store.Format;

/** Checks documents against the declarations of records and plugins. Not thread-safe. */
public final class Binder {
    private final Catalog catalog;
    private final Inputs inputs;

    /** The notes hear of what is worth telling but is no error. */
    public Binder(Catalog catalog, Locations locations, Consumer<String> notes) {
        this.catalog = catalog;
        this.inputs = new Inputs(this, locations, notes);
    }

    public Catalog catalog() {
        return catalog;
    }

    /** A record of parameters, all of whose plugins must fit the genome of the document's {@code architecture}. */
    public Setting.Group experiment(ValueType.Group type, Node.Mapping document) {
        return new Resolver(catalog, inputs, architecture(document))
                .group(type, document, new Spot(document.place(), ""), List.of());
    }

    /** Makes a record of parameters. */
    public <R extends Record> R record(Class<R> type, Node node) {
        return new Assembly().build(resolve(ValueType.Group.of(type), node, ""), type);
    }

    /** Makes a plugin's product. An absent node stands for the kind's default. */
    public <T> T plugin(Class<T> kind, Node node) {
        return new Assembly()
                .build(resolve(new ValueType.Slot(kind.getAnnotation(Kind.class).value()), node, ""), kind);
    }

    /** Makes a plugin's product from its id, or from a map in YAML. */
    public <T> T plugin(Class<T> kind, String yaml, Place place) {
        return plugin(kind, Documents.snippet(yaml, place));
    }

    /** What a parameter holds if it is left out; empty if it must be given. */
    public Optional<Setting> defaultOf(Parameter parameter, Setting.Use architecture) {
        Spot spot = architecture.parameters().spot();
        try {
            return Optional.of(new Resolver(catalog, inputs, architecture)
                    .group(
                            new ValueType.Group(Record.class, List.of(parameter)),
                            Node.Mapping.empty(spot.place()),
                            spot,
                            List.of())
                    .get(parameter.key()));
        } catch (BadInputException _) {
            return Optional.empty();
        }
    }

    Setting.Use architecture(Node.Mapping document) {
        return (Setting.Use) resolve(new ValueType.Slot("architecture"), document.get("architecture"), "architecture");
    }

    /** Refuses a document from a newer Clew. One with no {@code format} has the first. */
    public static void checkFormat(Node.Mapping document) {
        Node format = document.get("format");
        if (!(format instanceof Node.Absent)) {
            long number = new Spot(format.place(), "format")
                    .blame(() -> Scalars.whole(format.brief(), new ValueType.Whole(1, Integer.MAX_VALUE, false)));
            Format.check((int) number, format.place().source());
        }
    }

    /** Refuses the first key, if there is one, of those that nothing has taken. */
    public static void refuseOtherKeys(Node.Mapping others, Collection<String> known, Spot spot) {
        if (!others.entries().isEmpty()) {
            Node.Entry entry = others.entries().getFirst();
            throw Names.unknown("key", entry.key(), known).at(new Spot(entry.place(), spot.path()).toString());
        }
    }

    private Setting resolve(ValueType type, Node node, String path) {
        return new Resolver(catalog, inputs, null).resolve(type, node, new Spot(node.place(), path));
    }
}

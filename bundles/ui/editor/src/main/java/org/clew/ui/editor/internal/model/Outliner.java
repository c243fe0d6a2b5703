package org.clew.ui.editor.internal.model;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.api.genome.Genome;
import org.clew.engine.binding.Binder;
import org.clew.engine.binding.Locations;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Parameter;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.catalog.ValueType;
import org.clew.engine.document.Node;
import org.clew.engine.experiment.Recipe;
import org.clew.ui.widgets.Texts;

/** Walks a document and the declarations side by side, as the engine does, but notes faults and goes on. */
final class Outliner {
    /** The stages in the order of the data, by their keys in {@link Recipe}. */
    private static final List<String> PIPELINE = List.of("training", "world", "architecture", "objective", "algorithm");

    private static final Map<String, String> CAPTIONS =
            Map.of("training", "Mazes", "architecture", "Network", "selection", "Champion's selection");
    private static final String GENERATOR = "generator";

    /** A plugin's default may name the plugin itself. */
    private static final int MAX_DEPTH = 12;

    private final Node.Mapping document;
    private final Catalog catalog;
    private final Binder binder;
    private Class<?> genome = Genome.class;

    /** What has been gathered for one stage. */
    private record Content(List<Field> fields, List<Stage> parts) {
        Content() {
            this(new ArrayList<>(), new ArrayList<>());
        }
    }

    Outliner(Node.Mapping document, Catalog catalog) {
        this.document = document;
        this.catalog = catalog;
        this.binder = new Binder(catalog, Locations.here(Path.of("")), _ -> {});
    }

    List<Stage> stages() {
        Stage architecture = top("architecture");
        genome = architecture
                .slot()
                .flatMap(Stage.Slot::plugin)
                .<Class<?>>map(PluginInfo::genome)
                .orElse(Genome.class);
        List<Stage> stages = new ArrayList<>();
        PIPELINE.forEach(key -> stages.add(key.equals("architecture") ? architecture : top(key)));
        stages.add(tests());
        stages.addFirst(settings(stages));
        return stages;
    }

    private Stage top(String key) {
        return stage(List.of(key), CAPTIONS.getOrDefault(key, Texts.title(key)), declared(key), document.get(key));
    }

    private static Parameter declared(String key) {
        return Recipe.DECLARATION.keyed().stream()
                .filter(parameter -> parameter.key().equals(key))
                .findFirst()
                .orElseThrow();
    }

    /** The experiment's own settings, and the sweeps that have no field in the pipeline, such as those of plugins. */
    private Stage settings(List<Stage> pipeline) {
        Content content = new Content();
        ValueType text = new ValueType.OptionalOf(ValueType.Simple.TEXT);
        Stream<Parameter> own = Stream.of(
                new Parameter("name", "Names the results and their folder.", text, "", false),
                new Parameter(
                        "description", "The question that it answers, for the head of reports.", text, "", false));
        Stream<Parameter> rest = Recipe.DECLARATION.keyed().stream()
                .filter(parameter -> !PIPELINE.contains(parameter.key())
                        && !List.of("tests", "selection").contains(parameter.key()));
        gather(Stream.concat(own, rest).toList(), List.of(), document, content);
        List<String> shown = Stream.concat(
                        content.fields().stream(),
                        pipeline.stream().flatMap(Stage::walk).flatMap(stage -> stage.fields().stream()))
                .map(Field::path)
                .toList();
        for (Node.Entry sweep :
                Nodes.opened(document.get(Edits.SWEEP)).without(shown).entries()) {
            Parameter swept = new Parameter(sweep.key(), "A sweep of " + sweep.key() + ".", text, "", false);
            content.fields().add(new Field(List.of(sweep.key()), "Sweep", swept, Nodes.ABSENT, sweep.value(), ""));
        }
        return new Stage(
                List.of(),
                "Experiment",
                "Each variant, with each value of each sweep, is one configuration, and each configuration is run"
                        + " repeatedly.",
                Optional.empty(),
                content.fields(),
                content.parts(),
                false);
    }

    private Stage tests() {
        Parameter tests = declared("tests");
        Parameter test = new Parameter(
                "", tests.meaning(), new ValueType.OptionalOf(((ValueType.MapOf) tests.type()).element()), "", false);
        List<Stage> sets = new ArrayList<>();
        Nodes.opened(document.get("tests"))
                .entries()
                .forEach(entry -> sets.add(stage(List.of("tests", entry.key()), entry.key(), test, entry.value())));
        if (!(document.get("selection") instanceof Node.Absent)) {
            sets.add(top("selection"));
        }
        return new Stage(
                List.of("tests"),
                "Tests",
                tests.meaning(),
                Optional.empty(),
                List.of(),
                sets.stream().flatMap(Stage::walk).toList(),
                false);
    }

    private Stage stage(List<String> keys, String caption, Parameter parameter, Node given) {
        boolean isOptional = parameter.type() instanceof ValueType.OptionalOf;
        ValueType type =
                parameter.type() instanceof ValueType.OptionalOf optional ? optional.element() : parameter.type();
        List<Parameter> outer = type instanceof ValueType.Group group ? group.keyed() : List.of();
        Node.Mapping node = Nodes.opened(given instanceof Node.Absent ? Nodes.parse(parameter.defaultValue()) : given);
        Node id = node.get(Nodes.TYPE) instanceof Node.Scalar named
                ? named
                : Nodes.opened(Nodes.parse(parameter.defaultValue())).get(Nodes.TYPE);
        boolean isLeftOut = isOptional && given instanceof Node.Absent;
        Optional<Stage.Slot> slot = slotOf(type).map(place -> fill(place, id, isLeftOut, outer, node));

        Content content = new Content();
        if (keys.size() < MAX_DEPTH && !(isLeftOut && slot.isPresent())) {
            gather(outer, keys, node, content);
            slot.flatMap(Stage.Slot::plugin)
                    .ifPresent(plugin -> gather(plugin.parameters().keyed(), keys, node, content));
        }
        // Mazes from files have no use for a generator, unless the document names one that may need mending.
        if (content.fields().stream().anyMatch(Field::namesMazes) && node.get(GENERATOR) instanceof Node.Absent) {
            content.parts().removeIf(part -> part.keys().equals(Nodes.append(keys, GENERATOR)));
        }
        return new Stage(
                keys, caption, parameter.meaning(), slot, content.fields(), content.parts(), isOptional && !isLeftOut);
    }

    private static Optional<ValueType.Slot> slotOf(ValueType type) {
        return switch (type) {
            case ValueType.Slot slot -> Optional.of(slot);
            case ValueType.Group group -> group.inlineSlot();
            case ValueType.OptionalOf optional -> slotOf(optional.element());
            default -> Optional.empty();
        };
    }

    private Stage.Slot fill(
            ValueType.Slot slot, Node id, boolean isLeftOut, List<Parameter> outer, Node.Mapping given) {
        Optional<PluginInfo> plugin = Optional.empty();
        String fault = "";
        try {
            if (!isLeftOut) {
                plugin = Optional.of(
                        id instanceof Node.Absent
                                ? catalog.defaultOf(slot.kind(), genome)
                                : catalog.find(slot.kind(), id.brief(), genome));
            }
        } catch (BadInputException e) {
            fault = String.valueOf(e.getMessage());
        }
        return new Stage.Slot(
                plugin,
                catalog.fitting(slot.kind(), genome),
                outer.stream().map(Parameter::key).toList(),
                given,
                fault);
    }

    private void gather(List<Parameter> parameters, List<String> above, Node.Mapping node, Content content) {
        for (Parameter parameter : parameters) {
            List<String> keys = Nodes.append(above, parameter.key());
            Node given = node.get(parameter.key());
            if (slotOf(parameter.type()).isPresent()) {
                stage(keys, caption(keys), parameter, given).walk().forEach(content.parts()::add);
            } else if (parameter.type() instanceof ValueType.Group group) {
                Content inner = new Content(new ArrayList<>(), content.parts());
                gather(
                        group.keyed(),
                        keys,
                        Nodes.opened(given instanceof Node.Absent ? Nodes.parse(parameter.defaultValue()) : given),
                        inner);
                inner.fields()
                        .forEach(field -> content.fields()
                                .add(new Field(
                                        field.keys(),
                                        Texts.title(parameter.key()) + ": "
                                                + field.keys().getLast().replace('-', ' '),
                                        field.parameter(),
                                        field.given(),
                                        field.sweep(),
                                        field.fault())));
            } else {
                content.fields().add(field(keys, parameter, given));
            }
        }
    }

    /** A part of a part is told by whose it is, since the diagram has only two columns. */
    private static String caption(List<String> keys) {
        String own = Texts.title(keys.getLast());
        return keys.size() > 2 || keys.getFirst().equals("selection") ? own + " of " + keys.get(keys.size() - 2) : own;
    }

    private Field field(List<String> keys, Parameter parameter, Node given) {
        Node sweep = Nodes.opened(document.get(Edits.SWEEP)).get(String.join(".", keys));
        Field field = new Field(keys, Texts.title(parameter.key()), parameter, given, sweep, "");
        // Files are read by the check of the whole experiment, which may take its time.
        String fault = field.takesFiles()
                ? ""
                : (sweep instanceof Node.Sequence values ? values.items() : List.of(given))
                        .stream()
                                .flatMap(value -> fault(parameter, value).stream())
                                .findFirst()
                                .orElse("");
        return new Field(keys, field.label(), parameter, given, sweep, fault);
    }

    private Optional<String> fault(Parameter parameter, Node value) {
        try {
            binder.experiment(
                    new ValueType.Group(Record.class, List.of(parameter)), Nodes.EMPTY.with(parameter.key(), value));
            return Optional.empty();
        } catch (BadInputException e) {
            // The cause is the same fault without its place, which the form makes plain.
            return Optional.ofNullable(requireNonNullElse(e.getCause(), e).getMessage());
        }
    }
}

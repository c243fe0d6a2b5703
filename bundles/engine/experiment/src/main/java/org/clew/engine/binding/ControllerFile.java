package org.clew.engine.binding;

import java.nio.file.Path;
import java.util.List;
import org.clew.api.genome.Architecture;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.world.Controller;
import org.clew.api.world.World;
import org.clew.engine.catalog.Names;
import org.clew.engine.document.Documents;
import org.clew.engine.document.Node;
import org.clew.engine.document.Trees;
import org.clew.engine.store.Format;
import org.clew.engine.store.Json;
import org.clew.engine.store.SavedTree;
import tools.jackson.databind.JsonNode;

/** A controller file, parsed but not yet bound to plugins. */
public record ControllerFile(byte[] content, Node.Mapping document) {
    private static final List<String> KEYS = List.of("format", "world", "architecture", "genome");

    private record Written(int format, JsonNode world, JsonNode architecture, JsonNode genome) {}

    public static ControllerFile read(Path file) {
        byte[] content = Documents.content(file);
        Node root = Documents.parse(content, file.toString());
        if (root instanceof Node.Mapping document) {
            Binder.checkFormat(document);
            if (!(document.get("genome") instanceof Node.Absent)) {
                Binder.refuseOtherKeys(document.without(KEYS), KEYS, new Spot(root.place(), ""));
                return new ControllerFile(content, document);
            }
        }
        throw root.place()
                .error("this is not a controller, which is a JSON map of " + String.join(", ", KEYS)
                        + ". A run's is its champion.json.");
    }

    /** Takes the world and the architecture from an experiment's settings. */
    public static void write(Path file, JsonNode settings, Record genome) {
        Json.write(
                file,
                new Written(
                        Format.CURRENT,
                        settings.path("world"),
                        settings.path("architecture"),
                        SavedTree.of(genome).tree()));
    }

    /** The same controller in another world, or in its own as it is if the other has the same id and no parameters. */
    public ControllerFile in(Node world) {
        Node own = document.get("world");
        boolean same =
                Names.same(world.brief(), (own instanceof Node.Mapping mapping ? mapping.get("type") : own).brief());
        return same ? this : new ControllerFile(content, document.with("world", world));
    }

    /** The controller, whose agent is the {@link Model} of its architecture. */
    @SuppressWarnings("unchecked")
    public Controller<Genome> bind(Binder binder) {
        World world = binder.plugin(World.class, document.get("world"));
        Setting.Use use = binder.architecture(document);
        Architecture<Genome> architecture = new Assembly().build(use, Architecture.class);
        Model<Genome> model =
                use.parameters().spot().blame(() -> architecture.model(world.signals(architecture.hasMemory())));
        return new Controller<>(world, model, genome(model));
    }

    /** The genome, as one of this model. */
    public Genome genome(Model<Genome> model) {
        return new Spot(document.get("genome").place(), "").blame(() -> model.load(genome()));
    }

    SavedTree genome() {
        return new SavedTree(Trees.toJson(document.get("genome")));
    }
}

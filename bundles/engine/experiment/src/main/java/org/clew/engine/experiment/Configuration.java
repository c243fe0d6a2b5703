package org.clew.engine.experiment;

import java.util.List;
import java.util.function.Function;
import org.clew.api.maze.Maze;
import org.clew.api.world.Baseline;
import org.clew.engine.binding.Assembly;
import org.clew.engine.binding.Input;
import org.clew.engine.binding.Setting;
import org.clew.engine.catalog.Names;
import org.clew.engine.document.Trees;
import org.clew.engine.store.Format;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.SafeName;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * One combination of variant and sweep values.
 *
 * @param selection the mazes on which the champion is chosen; empty if there is no such set
 * @param baseline what test results are compared with
 */
public record Configuration(
        Manifest manifest,
        Identity identity,
        Setting.Group settings,
        List<TestSet> tests,
        List<Maze> selection,
        Baseline baseline) {

    public String name() {
        return manifest.name();
    }

    /** Fresh products of all the plugins, for one run. */
    public Recipe assemble(Assembly assembly) {
        return assembly.build(settings, Recipe.class);
    }

    /** Whether it goes by this name: its own, its folder's or its variant's. */
    public boolean answersTo(String typed) {
        return Names.same(typed, name())
                || Names.same(typed, SafeName.of(name()))
                || (!typed.isBlank() && Names.same(typed, manifest.variant()));
    }

    /** An experiment file with this configuration alone and every default written out. */
    public String toYaml(String description, Function<Input, String> naming) {
        ObjectNode file = JsonNodeFactory.instance
                .objectNode()
                .put("format", Format.CURRENT)
                .put("name", manifest.experiment());
        if (!description.isEmpty()) {
            file.put("description", description);
        }
        file.setAll(settings.json(naming));
        file.putObject("variants").putObject(name());
        return Trees.toYaml(file);
    }
}

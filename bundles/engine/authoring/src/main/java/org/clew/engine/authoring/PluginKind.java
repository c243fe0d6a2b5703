package org.clew.engine.authoring;

import java.util.Arrays;
import java.util.Optional;
import org.clew.engine.catalog.Names;

/** The kinds of plugin that a new project can hold. */
public enum PluginKind {
    GENERATOR("training.generator", "Carves mazes."),
    MAZE_FORMAT("", "Reads and writes a kind of maze file."),
    WORLD("world", "Says what an agent senses and how it moves."),
    ARCHITECTURE("architecture", "Turns a genome into an agent."),
    INITIALIZATION("algorithm.initialization", "Makes the first genomes."),
    SELECTION("algorithm.selection", "Chooses parents."),
    CROSSOVER("algorithm.crossover", "Mixes two genomes."),
    MUTATION("algorithm.mutation", "Changes a genome."),
    REPLACEMENT("algorithm.replacement", "Chooses who lives on."),
    OBJECTIVE("objective", "Says what a search strives for."),
    ALGORITHM("algorithm", "Searches for good genomes."),
    BASELINE("", "Is a hand-written agent to compare with."),
    VIEW("", "Adds a tab to the workbench.");

    private final String setting;
    private final String summary;

    PluginKind(String setting, String summary) {
        this.setting = setting;
        this.summary = summary;
    }

    /**
     * The kind with an id, in any letter case.
     *
     * @throws BadInputException if there is none
     */
    public static PluginKind of(String id) {
        return Arrays.stream(values())
                .filter(kind -> Names.same(id, kind.id()))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "kind", id, Arrays.stream(values()).map(PluginKind::id).toList()));
    }

    public String id() {
        return Names.hyphenate(name());
    }

    /** What such a plugin does, in a sentence. */
    public String summary() {
        return summary;
    }

    /** Its path in an experiment file, if it has one. */
    Optional<String> setting() {
        return Optional.of(setting).filter(path -> !path.isEmpty());
    }
}

package org.clew.engine.store;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.clew.api.search.Direction;
import tools.jackson.databind.JsonNode;

/**
 * What a configuration's runs are runs of.
 *
 * @param variant its variant's name; empty if the experiment has none
 * @param sweep the value, as text, of each swept path
 * @param identity a hash of the settings and the training mazes, leaving out budget, repetitions and tests
 * @param direction which way the scores of the history and the summaries improve
 * @param changingMazes whether each generation has other training mazes
 * @param baseline the id of the world's reference baseline
 * @param plugins the version of each plugin used, by {@code kind/id}
 * @param settings the experiment with every default written out
 */
public record Manifest(
        int format,
        String experiment,
        String name,
        String variant,
        Map<String, String> sweep,
        String identity,
        int repetitions,
        Budget budget,
        Direction direction,
        boolean changingMazes,
        String baseline,
        List<TestSet> tests,
        Map<String, String> plugins,
        JsonNode settings) {

    /** The settings that may change while the runs stay the same ones. */
    public static final List<String> OUTSIDE_IDENTITY = List.of("budget", "repetitions", "tests");

    /** The names of the baselines that a test set adds to the world's own: each its id, then any parameters. */
    public List<String> otherBaselines(String test) {
        return settings.path("tests")
                .path(test)
                .path("baselines")
                .valueStream()
                .map(use -> use.propertyStream()
                        .map(setting -> setting.getKey().equals("type")
                                ? setting.getValue().asString()
                                : setting.toString())
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    /**
     * A set of test mazes.
     *
     * @param key equal for the same mazes and step limit; results with different keys cannot be compared
     */
    public record TestSet(String name, String key, int mazes, int maxSteps) {}
}

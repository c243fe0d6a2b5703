package org.clew.engine.analysis;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** Equal for groups that train on the same mazes under the same step limit, whose training figures can be compared. */
public record Task(String world, JsonNode maxSteps, JsonNode training, JsonNode seed) {

    public static Task of(Group group) {
        JsonNode settings = group.manifest().settings();
        return new Task(
                group.plugin("world"),
                settings.path("world").path("max-steps"),
                settings.path("training"),
                settings.path("seed"));
    }

    public static boolean differs(List<Group> groups) {
        return groups.stream().map(Task::of).distinct().count() > 1;
    }
}

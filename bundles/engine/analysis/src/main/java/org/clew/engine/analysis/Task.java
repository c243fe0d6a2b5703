package org.clew.engine.analysis;

import java.util.List;
import org.clew.engine.store.DamagedFileException;
import org.clew.engine.store.StorageException;
import org.clew.engine.store.StoredConfiguration;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** Equal for groups that train on the same mazes under the same step limit, whose training figures can be compared. */
public record Task(String world, JsonNode maxSteps, JsonNode training, JsonNode seed) {

    static Task of(StoredConfiguration configuration) {
        JsonNode settings = configuration.manifest().settings();
        JsonNode world = settings.path("world");
        return new Task(Group.plugin(world), world.path("max-steps"), training(configuration), settings.path("seed"));
    }

    public static boolean differs(List<Group> groups) {
        return groups.stream().map(Group::task).distinct().count() > 1;
    }

    /** Mazes that cannot be told are known to be the same only within one identity. */
    private static JsonNode training(StoredConfiguration configuration) {
        try {
            return configuration.training();
        } catch (DamagedFileException | StorageException _) {
            return new StringNode(configuration.manifest().identity());
        }
    }
}

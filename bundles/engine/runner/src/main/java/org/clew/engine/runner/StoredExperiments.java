package org.clew.engine.runner;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.clew.engine.document.Documents;
import org.clew.engine.document.Trees;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.store.Disk;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.StoredConfiguration;
import tools.jackson.databind.node.ObjectNode;

/** Turns the configurations of a results folder back into experiments. */
public final class StoredExperiments {
    /** What one experiment file cannot vary between its configurations. */
    private static final List<String> SHARED = List.of("format", "description", "seed", "tests");

    private StoredExperiments() {}

    /**
     * Joins the configurations' own experiment files into as few as their seeds and tests allow, each as a variant. They
     * name the copies of their inputs as seen from any of the configurations' folders.
     *
     * @param change may edit each one's settings first
     */
    public static List<ObjectNode> join(
            List<StoredConfiguration> configurations, BiConsumer<Manifest, ObjectNode> change) {
        Map<ObjectNode, ObjectNode> variantsByShared = new LinkedHashMap<>();
        for (StoredConfiguration stored : configurations) {
            Path file = stored.experimentFile();
            ObjectNode settings = (ObjectNode) Trees.toJson(Documents.parse(Disk.read(file), file.toString()));
            change.accept(stored.manifest(), settings);
            ObjectNode shared = settings.deepCopy().retain(SHARED);
            settings.remove(SHARED).remove(Experiment.OWN_KEYS);
            variantsByShared
                    .computeIfAbsent(shared, ObjectNode::objectNode)
                    .set(stored.manifest().name(), settings);
        }
        return variantsByShared.entrySet().stream()
                .map(group -> group.getKey().deepCopy().set("variants", group.getValue()))
                .toList();
    }
}

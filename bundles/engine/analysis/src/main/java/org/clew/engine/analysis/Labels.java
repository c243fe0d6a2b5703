package org.clew.engine.analysis;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.StoredConfiguration;

/** Names configurations so that no two share a name, saying no more of their origin than that takes. */
final class Labels {
    private Labels() {}

    static List<String> of(List<StoredConfiguration> configurations) {
        if (configurations.stream().map(Choice::folderOf).distinct().count() <= 1) {
            return configurations.stream()
                    .map(stored -> stored.manifest().name())
                    .toList();
        }
        List<String> labels =
                prefixed(configurations, stored -> stored.manifest().experiment());
        for (int depth = 1; Set.copyOf(labels).size() < labels.size() && depth <= deepest(configurations); depth++) {
            int names = depth;
            labels = prefixed(configurations, stored -> tail(Choice.folderOf(stored), names));
        }
        return labels;
    }

    private static List<String> prefixed(
            List<StoredConfiguration> configurations, Function<StoredConfiguration, String> origin) {
        return configurations.stream()
                .map(stored -> {
                    Manifest manifest = stored.manifest();
                    boolean alone =
                            manifest.variant().isEmpty() && manifest.sweep().isEmpty();
                    return alone ? origin.apply(stored) : origin.apply(stored) + ": " + manifest.name();
                })
                .toList();
    }

    private static int deepest(List<StoredConfiguration> configurations) {
        return configurations.stream()
                .mapToInt(stored -> Choice.folderOf(stored).getNameCount())
                .max()
                .orElse(0);
    }

    private static String tail(Path path, int names) {
        int count = path.getNameCount();
        return (count <= names ? path : path.subpath(count - names, count)).toString();
    }
}

package org.clew.engine.analysis;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.clew.engine.store.BaselineResult;
import org.clew.engine.store.DamagedFileException;
import org.clew.engine.store.StorageException;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.TestResult;
import tools.jackson.databind.JsonNode;

/** Gathers the baselines of a test set. Each shows once, unless the groups' worlds have settings that change how it fares. */
final class Baselines {
    private final Consumer<String> problems;
    private final Set<Source> read = new HashSet<>();
    private final Map<Showing, TestSet.Baseline> found = new LinkedHashMap<>();

    private record Source(String name, JsonNode world) {}

    private record Showing(String name, int solved, double meanClosest, double meanDetour) {}

    Baselines(Consumer<String> problems) {
        this.problems = problems;
    }

    List<TestSet.Baseline> of(List<TestSet.Entrant> entrants) {
        for (TestSet.Entrant entrant : entrants) {
            StoredConfiguration stored = entrant.group().configuration();
            add(entrant.group(), stored.manifest().baseline(), () -> stored.reference(entrant.test()));
            for (String name : stored.manifest().otherBaselines(entrant.test())) {
                add(entrant.group(), name, () -> stored.otherBaseline(entrant.test(), name));
            }
        }
        return List.copyOf(found.values());
    }

    private void add(Group group, String name, Supplier<Optional<BaselineResult>> file) {
        Source source = new Source(name, group.manifest().settings().path("world"));
        if (read.contains(source)) {
            return;
        }
        try {
            file.get().ifPresent(stored -> {
                read.add(source);
                TestResult result = stored.result();
                boolean first = found.keySet().stream()
                        .noneMatch(showing -> showing.name().equals(name));
                found.putIfAbsent(
                        new Showing(name, result.solved(), result.meanClosest(), result.meanDetour()),
                        new TestSet.Baseline(first ? name : name + " as for " + group.label(), stored));
            });
        } catch (DamagedFileException | StorageException e) {
            problems.accept(String.valueOf(e.getMessage()));
        }
    }
}

package org.clew.engine.analysis;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.clew.api.search.Direction;
import org.clew.engine.analysis.stats.Sample;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.Summary;
import tools.jackson.databind.JsonNode;

/**
 * The chosen runs of one configuration. Runs from different folders are never in one group.
 *
 * @param index its place in the comparison, which gives it the same colour in every chart
 * @param label its name, with as much of its origin as tells it from the others
 * @param runs by repetition, finished or not
 */
public record Group(int index, String label, StoredConfiguration configuration, Task task, List<Run> runs) {

    public Manifest manifest() {
        return configuration.manifest();
    }

    /** The results folder that holds it. */
    public Path folder() {
        return Choice.folderOf(configuration);
    }

    public List<Run> finished(RunFilter filter) {
        return runs.stream()
                .filter(run -> run.summary().filter(filter::admits).isPresent())
                .toList();
    }

    public List<Summary> summaries(RunFilter filter) {
        return finished(filter).stream().flatMap(run -> run.summary().stream()).toList();
    }

    /** A figure of every finished run. */
    public Sample sample(ToDoubleFunction<Summary> figure) {
        return Sample.of(summaries(RunFilter.ALL), figure);
    }

    /** The id of the plugin that fills a top-level setting, such as {@code world}. */
    public String plugin(String setting) {
        return plugin(manifest().settings().path(setting));
    }

    static String plugin(JsonNode node) {
        return (node.isObject() ? node.path("type") : node).asString("");
    }

    /** Which way the training scores of all these groups improve, if they agree. */
    public static Optional<Direction> direction(List<Group> groups) {
        List<Direction> directions = groups.stream()
                .map(group -> group.manifest().direction())
                .distinct()
                .toList();
        return directions.size() == 1 ? Optional.of(directions.getFirst()) : Optional.empty();
    }

    /** The size of the largest training set of these groups' finished runs; infinite while none has finished. */
    public static double mostTrainingMazes(List<Group> groups) {
        return groups.stream()
                .flatMap(group -> group.summaries(RunFilter.ALL).stream())
                .mapToDouble(Summary::trainingMazes)
                .max()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Equal for groups whose training scores mean the same, and so can share a column or an axis. */
    public String scoreKind() {
        return scoresByMazesSolved()
                ? ""
                : plugin("world") + " " + plugin("objective") + " " + manifest().direction();
    }

    /** Whether the training score is merely the count of mazes solved, and so not worth showing beside it. */
    public boolean scoresByMazesSolved() {
        return manifest().direction() == Direction.MAXIMISE
                && summaries(RunFilter.ALL).stream().allMatch(run -> run.trainingScore() == run.trainingSolved());
    }
}

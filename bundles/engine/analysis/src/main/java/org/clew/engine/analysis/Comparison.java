package org.clew.engine.analysis;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.clew.engine.store.Results;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.StoredRun;

/**
 * Runs that are set side by side. It is a snapshot: read it again to follow an experiment that is under way.
 *
 * @param problems configurations that could not be read, in words fit to show
 */
public record Comparison(String title, String description, List<Group> groups, List<String> problems) {

    /**
     * Reads any mix of results folders, folders that hold those, configurations' folders and runs' folders. A run that
     * is named twice counts once, and a folder that holds no results adds nothing.
     */
    public static Comparison of(List<Path> folders) {
        return Choice.of(folders).together();
    }

    /** Like {@link #of}, but with a comparison for each results folder. */
    public static List<Comparison> ofEach(List<Path> folders) {
        return Choice.of(folders).apart();
    }

    /** Whether {@link #of} would find anything in this folder. */
    public static boolean isComparable(Path folder) {
        return StoredConfiguration.at(folder).isPresent()
                || StoredRun.at(folder.toAbsolutePath().normalize()).isPresent()
                || !Results.under(folder).isEmpty();
    }

    /** Only those of the groups that pass, with their labels and colours as they are. */
    public Comparison only(Predicate<Group> wanted) {
        return new Comparison(title, description, groups.stream().filter(wanted).toList(), problems);
    }

    /** The test sets, in order of first use. */
    public List<TestSet> testSets() {
        return TestSet.of(groups);
    }

    public List<Run> runs() {
        return groups.stream().flatMap(group -> group.runs().stream()).toList();
    }

    public boolean hasEqualBudgets() {
        return groups.stream()
                        .map(group -> group.manifest().budget())
                        .distinct()
                        .count()
                <= 1;
    }

    public boolean stopsWhenSolved() {
        return groups.stream().anyMatch(group -> group.manifest().budget().stopWhenSolved());
    }

    /** What is compared, in one line: the configurations, the runs and the budget. */
    public String overview() {
        List<Run> runs = runs();
        long finished = runs.stream().filter(run -> run.summary().isPresent()).count();
        String count = Words.count(runs.size(), "run");
        String line = Words.count(groups.size(), "configuration") + ", "
                + (finished == runs.size() ? count : Words.number(finished) + " of " + count + " finished");
        if (groups.isEmpty()) {
            return line;
        }
        return hasEqualBudgets()
                ? line + ", each with " + groups.getFirst().manifest().budget()
                : line + ", with unequal budgets";
    }
}

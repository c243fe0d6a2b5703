package org.clew.engine.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.clew.api.search.FitnessMap;

/** The folder of one run. Each method reads the files anew. */
public record StoredRun(StoredConfiguration configuration, int repetition) {

    /** The run that has this folder, begun or not. */
    public static Optional<StoredRun> at(Path folder) {
        String name = String.valueOf(folder.getFileName());
        return name.matches("[1-9]\\d{0,8}")
                ? StoredConfiguration.at(folder.resolveSibling("")).map(found -> found.run(Integer.parseInt(name)))
                : Optional.empty();
    }

    public Path path() {
        return configuration.path().resolve(Integer.toString(repetition));
    }

    /** The best controller so far. It exists from the first checkpoint on. */
    public Path championFile() {
        return path().resolve("champion.json");
    }

    public Path checkpointFile() {
        return path().resolve("checkpoint.cbor");
    }

    public Path historyFile() {
        return path().resolve("history.csv");
    }

    /**
     * The summary, if the run has finished under its configuration's present budget. It lacks any test set that was added
     * since and has not been scored.
     */
    public Optional<Summary> summary() {
        return Json.read(summaryFile(), Summary.class)
                .filter(summary ->
                        summary.budget().equals(configuration.manifest().budget()));
    }

    public Optional<Status> status() {
        return Json.read(statusFile(), Status.class);
    }

    public RunState state() {
        return summary().isPresent() ? RunState.FINISHED : unfinishedState();
    }

    /** The state of a run that is known to have no {@link #summary}. */
    public RunState unfinishedState() {
        return status().map(status ->
                        status.isLive() || status.state() == RunState.FAILED ? status.state() : RunState.STOPPED)
                .orElse(RunState.WAITING);
    }

    /** The generations so far. */
    public History history() {
        return history(_ -> true);
    }

    /** With only some of its columns. */
    public History history(Predicate<String> columns) {
        return History.read(historyFile(), columns);
    }

    /** The champion's outcome on each maze of a test set. */
    public Optional<Attempts> attempts(String test) {
        return Json.read(attemptsFile(test), Attempts.class);
    }

    /** Where the behaviours lie that the objective has kept, if it keeps any and the training mazes are fixed. */
    public Optional<ArchivePlaces> archive() {
        return Json.read(archiveFile(), ArchivePlaces.class);
    }

    public Path archiveFile() {
        return path().resolve("archive.json");
    }

    /** The search's grid as of the last checkpoint, if it keeps one. */
    public Optional<FitnessMap> map() {
        return Json.read(mapFile(), StoredMap.class).map(StoredMap::map);
    }

    public void write(FitnessMap map) {
        Json.write(mapFile(), new StoredMap(Format.CURRENT, map));
    }

    public Path mapFile() {
        return path().resolve("map.json");
    }

    /** The champions that a finished run had on its way. */
    public List<Milestones.Entry> milestones() {
        return Json.read(milestonesFile(), Milestones.class)
                .map(Milestones::champions)
                .orElse(List.of());
    }

    public void write(Milestones milestones) {
        Json.write(milestonesFile(), milestones);
    }

    /** Removes the outcomes of a champion that has been replaced. */
    public void discardAttempts(String test) {
        Disk.writing(attemptsFile(test), () -> Files.deleteIfExists(attemptsFile(test)));
    }

    public void write(Summary summary) {
        Json.write(summaryFile(), summary);
    }

    /** The status is the only file written after the summary, so a kill there leaves a draft that no later write clears. */
    public void discardStatusDraft() {
        Disk.discardDraft(statusFile());
    }

    public void write(Status status) {
        Json.write(statusFile(), status);
    }

    public void write(String test, Attempts attempts) {
        Json.write(attemptsFile(test), attempts);
    }

    public Path summaryFile() {
        return path().resolve("summary.json");
    }

    private Path milestonesFile() {
        return path().resolve("milestones.json");
    }

    private Path statusFile() {
        return path().resolve(ResultsWriter.STATUS);
    }

    private Path attemptsFile(String test) {
        return path().resolve("test-" + SafeName.of(test) + ".json");
    }
}

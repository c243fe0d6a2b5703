package org.clew.engine.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.Names;
import org.clew.engine.experiment.Configuration;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.engine.experiment.ExperimentReader;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.ResultsWriter;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.StoredRun;

/**
 * Carries out runs for a {@link Runner} elsewhere, one by one as it is told, in a copy of that runner's results folder.
 * For one thread only, but for {@link #stop}.
 */
public final class Deputy {
    private final Map<String, Job> jobs = new HashMap<>();
    private final Backlog backlog;
    private final Threads threads;

    /**
     * Reads the named configurations from the copy, which it holds until the process ends.
     *
     * @throws BadInputException if they do not mean here what they meant there
     */
    public Deputy(Path copy, List<String> names, ExperimentReader reader, int threads, Runner.Listener listener) {
        Shared shared = new Shared(new Crew(), ResultsWriter.open(copy), listener);
        List<StoredConfiguration> stored =
                names.stream().map(name -> stored(shared, name)).toList();
        // Read as one experiment, so that the mazes that they share are drawn once.
        StoredExperiments.join(stored, (_, _) -> {}).stream()
                .map(joined -> new ExperimentFile(
                        "experiment",
                        "experiment.json",
                        joined.toString().getBytes(UTF_8),
                        stored.getFirst().path()))
                .flatMap(file -> reader.read(file, List.of()).configurations().stream())
                .forEach(read -> jobs.put(read.name(), Job.of(read, checked(read, shared), shared)));
        backlog = new Backlog(shared, List.copyOf(jobs.values()), 0, List.of());
        this.threads = new Threads(threads, backlog);
    }

    /** Where a run's files are to be put before it starts. */
    public StoredRun stored(String configuration, int repetition) {
        return job(configuration).stored().run(repetition);
    }

    /** Begins a run, or goes on from the checkpoint in its folder. */
    public Run start(StoredRun stored) {
        Run run = new Run(job(stored.configuration().manifest().name()), stored.repetition());
        backlog.add(run);
        threads.fill();
        return run;
    }

    /** Waits until one of some runs has ended, and brings the standing of the others up to date. */
    public void await(Collection<Run> runs, Duration longest) {
        threads.fill();
        backlog.await(
                longest, () -> runs.stream().anyMatch(run -> run.standing().hasEnded()));
        backlog.watch();
    }

    /** How many runs it can have under way at once. */
    public int capacity() {
        return threads.capacity();
    }

    /** Why it cannot go on, if its own disk has failed it. No run is to blame then. */
    public Optional<String> breakdown() {
        return backlog.failures().stream()
                .filter(Failure::isOfStorage)
                .map(Failure::message)
                .findFirst();
    }

    /** Returns within about a second, with each run at a checkpoint. */
    public void stop() {
        backlog.crew().stop();
        backlog.windDown(Threads.GRACE);
    }

    private Job job(String configuration) {
        return Optional.ofNullable(jobs.get(configuration))
                .orElseThrow(() -> Names.unknown("configuration", configuration, jobs.keySet()));
    }

    private static StoredConfiguration stored(Shared shared, String name) {
        return StoredConfiguration.at(shared.results().configurationPath(name))
                .orElseThrow(() -> new BadInputException("the configuration " + Names.quote(name) + " is missing"));
    }

    private static StoredConfiguration checked(Configuration read, Shared shared) {
        StoredConfiguration stored = stored(shared, read.name());
        Manifest there = stored.manifest();
        Manifest here = read.manifest();
        if (!here.plugins().equals(there.plugins())) {
            throw new BadInputException("a plugin was rebuilt while the experiment began: run the command again");
        }
        if (!here.identity().equals(there.identity()) || !there.tests().containsAll(here.tests())) {
            throw new BadInputException("the configuration " + Names.quote(read.name())
                    + " gives other mazes or settings there. Check that your plugins draw only on the generator that"
                    + " they are given, and read no file of their own");
        }
        return stored;
    }
}

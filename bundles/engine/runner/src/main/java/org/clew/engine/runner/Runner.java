package org.clew.engine.runner;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.clew.api.BadInputException;
import org.clew.engine.experiment.Configuration;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.Results;
import org.clew.engine.store.ResultsWriter;

/** Runs an experiment into a results folder, doing only what the folder lacks. */
public final class Runner {
    private final Workforce workforce;
    private final Listener listener;
    private final Crew crew = new Crew();

    /** Hears how it goes, on any thread. */
    public interface Listener {
        void note(String message);

        default void progress(Progress progress) {}
    }

    /**
     * How it went.
     *
     * @param complete whether every run that was asked for has finished
     */
    public record Ending(Results results, boolean complete, List<Failure> failures) {}

    /** A runner for one call of {@link #run}. */
    public Runner(Workforce workforce, Listener listener) {
        this.workforce = workforce;
        this.listener = listener;
    }

    /** One that works on threads of this process. */
    public Runner(int threads, Listener listener) {
        this(Threads.of(threads), listener);
    }

    /** Runs an experiment that has no others before it. */
    public Ending run(Experiment experiment, Predicate<Configuration> chosen, Path folder) {
        return run(experiment, chosen, folder, List.of());
    }

    /**
     * Runs some of an experiment's configurations. A run that fails does not hold up the others. What the earlier experiments
     * of its group have trained alike is not trained again.
     *
     * @throws BadInputException before anything is changed, if the folder is in use or holds other results
     */
    public Ending run(Experiment experiment, Predicate<Configuration> chosen, Path folder, List<Results> earlier) {
        try (ResultsWriter writer = ResultsWriter.open(folder)) {
            List<Configuration> configurations =
                    experiment.configurations().stream().filter(chosen).toList();
            List<Manifest> manifests = configurations.stream()
                    .map(configuration -> Admission.admit(
                            configuration, writer.configurationPath(configuration.name()), listener::note))
                    .toList();
            Results results = writer.write(
                    experiment.name(),
                    experiment.description(),
                    experiment.configurations().stream()
                            .map(Configuration::name)
                            .toList());
            Shared shared = new Shared(crew, writer, listener);
            InputCopies copies = new InputCopies();
            List<Job> jobs = new ArrayList<>();
            for (int i = 0; i < manifests.size(); i++) {
                Configuration configuration = configurations.get(i);
                String yaml = configuration.toYaml(
                        experiment.description(),
                        input -> copies.keep(input, writer.configurationPath(configuration.name())));
                jobs.add(Job.of(configuration, writer.write(manifests.get(i), yaml), shared));
            }
            List<Run> runs = runs(jobs);
            runs.forEach(run -> run.stored().discardStatusDraft());
            List<Run> unfinished =
                    runs.stream().filter(run -> !run.isComplete()).toList();
            if (!unfinished.isEmpty()) {
                unfinished.forEach(new Twins(earlier)::giveHeadStart);
            }
            Backlog backlog = new Backlog(shared, jobs, runs.size(), unfinished);
            workforce.work(backlog);
            return new Ending(results, backlog.finished() == runs.size(), backlog.failures());
        }
    }

    /** Makes {@link #run} return soon, with each run at a checkpoint. */
    public void stop() {
        crew.stop();
    }

    /** The first repetition of every configuration, then the second, so that they can be compared early on. */
    private static List<Run> runs(List<Job> jobs) {
        return jobs.stream()
                .flatMap(job -> IntStream.rangeClosed(
                                1, job.configuration().manifest().repetitions())
                        .mapToObj(repetition -> new Run(job, repetition)))
                .sorted(Comparator.comparingInt(run -> run.stored().repetition()))
                .toList();
    }
}

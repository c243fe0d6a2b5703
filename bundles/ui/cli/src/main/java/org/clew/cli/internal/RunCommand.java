package org.clew.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.clew.engine.catalog.Names;
import org.clew.engine.experiment.Configuration;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.runner.Clusters;
import org.clew.engine.runner.Failure;
import org.clew.engine.runner.Runner;
import org.clew.engine.runner.Threads;
import org.clew.engine.runner.Workforce;
import org.clew.engine.store.Results;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        description = "Runs an experiment and prints the comparison. The same command again resumes it.",
        footer = {"", "Example: clew run quickstart --set algorithm.population=50 --out results/fifty"})
final class RunCommand implements Callable<Integer> {
    private final Session session;

    @Mixin
    ExperimentArguments experiments = new ExperimentArguments();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The results folder. Default: results/<the experiment's name>.")
    @Nullable
    Path out;

    @Mixin
    ThreadsOption threads = new ThreadsOption();

    @Option(
            names = "--cluster",
            paramLabel = "FILE",
            description = "Runs on the workers of this cluster, with the same results.")
    @Nullable
    Path cluster;

    @Option(
            names = "--only",
            paramLabel = "CONFIGURATION",
            description = "Runs only this configuration, or those of this variant.")
    List<String> only = new ArrayList<>();

    RunCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() {
        return runAll().status();
    }

    /** How it ended, and the results folders that it wrote. */
    record Ran(int status, List<Results> results) {}

    Ran runAll() {
        Workforce local = Threads.of(threads.count());
        Execution execution = new Execution(session);
        if (cluster == null) {
            return runAll(execution, local);
        }
        if (threads.given != null) {
            session.note("Note: --threads does nothing with --cluster, where each worker has its own.");
        }
        try (Clusters.Connection workers = session.clusters().connect(cluster, execution::note)) {
            return runAll(execution, workers);
        }
    }

    private Ran runAll(Execution execution, Workforce workforce) {
        List<Experiment> all = experiments.read(session);
        checkOnly(all.stream()
                .flatMap(experiment -> experiment.configurations().stream())
                .toList());
        Predicate<Configuration> chosen =
                configuration -> only.isEmpty() || only.stream().anyMatch(configuration::answersTo);
        List<Results> results = new ArrayList<>();
        int status = 0;
        for (Experiment experiment : all) {
            if (experiment.configurations().stream().noneMatch(chosen)) {
                continue;
            }
            Runner.Ending ending =
                    execution.run(workforce, experiment, chosen, folder(experiment, all.size() > 1), results);
            if (!ending.complete() && ending.failures().stream().anyMatch(Failure::isOfStorage)) {
                return new Ran(Cli.FAILED, results);
            }
            Comparisons.print(session, ending.results());
            session.note("The results are in " + ending.results().path() + ".");
            results.add(ending.results());
            if (!ending.complete()) {
                status = ending.failures().stream().allMatch(Failure::isBadInput) ? Cli.BAD_INPUT : Cli.FAILED;
            }
        }
        return new Ran(status, results);
    }

    private void checkOnly(List<Configuration> configurations) {
        for (String name : only) {
            if (configurations.stream().noneMatch(configuration -> configuration.answersTo(name))) {
                throw Names.unknown(
                                "configuration",
                                name,
                                configurations.stream().map(Configuration::name).toList())
                        .at("--only");
            }
        }
    }

    /** In a group, each experiment has its own folder below {@code --out}. */
    private Path folder(Experiment experiment, boolean inGroup) {
        Path usual = experiment.folderIn(Path.of("results"));
        if (out == null) {
            return usual;
        }
        return inGroup ? out.resolve(usual.getName(usual.getNameCount() - 1)) : out;
    }
}

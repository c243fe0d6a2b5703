package org.clew.engine.runner;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.genome.Genome;
import org.clew.api.maze.CellMaze;
import org.clew.api.world.Agent;
import org.clew.api.world.Baseline;
import org.clew.api.world.Controller;
import org.clew.api.world.Rules;
import org.clew.engine.experiment.TestSet;
import org.clew.engine.store.Attempts;
import org.clew.engine.store.BaselineResult;
import org.clew.engine.store.Format;
import org.clew.engine.store.Json;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.Spent;
import org.clew.engine.store.StoredRun;
import org.clew.engine.store.Summary;
import org.clew.engine.store.TestResult;
import org.clew.engine.store.Verdict;

/** Tests a run's champion, beside the world's baseline. */
record Examiner(Setup setup, StoredRun run) {

    /** Whether a summary lacks nothing of a test set. */
    static boolean isScored(Summary summary, TestSet test) {
        return summary.test(test.name())
                .filter(result -> !test.alongTheWay() || !result.alongTheWay().isEmpty())
                .isPresent();
    }

    static boolean hasOtherBaselines(Job job, TestSet test) {
        return job.stored().manifest().otherBaselines(test.name()).stream()
                .allMatch(name -> Files.exists(job.stored().otherBaselineFile(test.name(), name)));
    }

    /** The summary with a result for each test set, scoring only those that it lacks. */
    Summary examine(Trained trained) {
        Summary summary = trained.summary();
        List<TestResult> results = new ArrayList<>();
        for (Manifest.TestSet stored : run.configuration().manifest().tests()) {
            setup.job.configuration().tests().stream()
                    .filter(test -> test.name().equals(stored.name()) && !isScored(summary, test))
                    .findFirst()
                    .map(test -> score(trained, test, stored.key()))
                    .or(() -> summary.test(stored.name()))
                    .ifPresentOrElse(results::add, () -> run.discardAttempts(stored.name()));
        }
        setup.job.configuration().tests().forEach(this::scoreOtherBaselines);
        return summary.withTests(results);
    }

    /** They are only shown for scale, so their verdicts are against themselves. */
    private void scoreOtherBaselines(TestSet test) {
        Job job = setup.job;
        List<String> names = job.stored().manifest().otherBaselines(test.name());
        List<Baseline> baselines =
                requireNonNull(setup.recipe.tests().get(test.name())).baselines();
        for (int index = 0; index < names.size(); index++) {
            Baseline baseline = baselines.get(index);
            String name = names.get(index);
            Path file = job.stored().otherBaselineFile(test.name(), name);
            if (!Files.exists(file)) {
                job.shared().baselines().get(file.toString(), () -> {
                    String work = String.join(
                            "\n",
                            job.setting("world").digest(),
                            job.setting("tests").digest(),
                            test.name(),
                            name);
                    BaselineResult result = job.shared().baselines().get(work, () -> attempt(baseline, test));
                    Json.write(file, result);
                    return result;
                });
            }
        }
    }

    private BaselineResult attempt(Baseline baseline, TestSet test) {
        Controller<Baseline> controller = Controller.of(setup.recipe.world(), baseline);
        Attempts attempts = Attempts.of(simulators(controller.agent(), test).test(controller.genome(), test.mazes()));
        return new BaselineResult(Format.CURRENT, result(test, attempts, attempts, List.of()), attempts);
    }

    private TestResult score(Trained trained, TestSet test, String key) {
        Simulators<Genome> simulators = simulators(setup.model, test);
        Attempts baseline = baseline(test, key).attempts();
        Attempts attempts = Attempts.of(simulators.test(trained.champion(), test.mazes()));
        run.write(test.name(), attempts);
        List<TestResult.Earlier> alongTheWay = new ArrayList<>();
        if (test.alongTheWay()) {
            trained.milestones()
                    .forEach(milestone -> alongTheWay.add(earlier(
                            milestone.spent(), Attempts.of(simulators.test(milestone.champion(), test.mazes())))));
            alongTheWay.add(earlier(trained.summary().spent(), attempts));
        }
        return result(test, attempts, baseline, alongTheWay);
    }

    /** Simulated once for all configurations with the same world, and stored once for each. */
    private BaselineResult baseline(TestSet test, String key) {
        Job job = setup.job;
        Once<BaselineResult> baselines = job.shared().baselines();
        String name = key + job.setting("world").digest() + test.name();
        return baselines.get(job.stored().path() + name, () -> {
            BaselineResult result =
                    baselines.get(name, () -> attempt(job.configuration().baseline(), test));
            job.stored().write(test.name(), result);
            return result;
        });
    }

    private <G> Simulators<G> simulators(Agent<G> agent, TestSet test) {
        return new Simulators<>(
                setup.recipe.world(),
                agent,
                new Rules(test.maxSteps(), false),
                setup.job.shared().crew());
    }

    private static TestResult result(
            TestSet test, Attempts attempts, Attempts baseline, List<TestResult.Earlier> alongTheWay) {
        StringBuilder verdicts = new StringBuilder();
        double detours = 0;
        int measured = 0;
        for (int i = 0; i < test.mazes().size(); i++) {
            verdicts.append(Verdict.of(attempts, baseline, i).letter());
            if (attempts.solved()[i] && test.mazes().get(i) instanceof CellMaze maze) {
                detours += attempts.travelled()[i] / (double) maze.distance(maze.start());
                measured++;
            }
        }
        return new TestResult(
                test.name(),
                test.mazes().size(),
                solved(attempts),
                meanClosest(attempts),
                detours / measured,
                verdicts.toString(),
                alongTheWay);
    }

    private static TestResult.Earlier earlier(Spent spent, Attempts attempts) {
        return new TestResult.Earlier(spent, solved(attempts), meanClosest(attempts));
    }

    private static int solved(Attempts attempts) {
        return (int) IntStream.range(0, attempts.solved().length)
                .filter(maze -> attempts.solved()[maze])
                .count();
    }

    private static double meanClosest(Attempts attempts) {
        return IntStream.range(0, attempts.closest().length)
                .mapToDouble(maze -> attempts.closest()[maze])
                .filter(Double::isFinite)
                .average()
                .orElse(Double.NaN);
    }
}

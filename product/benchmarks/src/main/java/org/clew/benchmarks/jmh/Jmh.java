package org.clew.benchmarks.jmh;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs the methods of this package, each in a JVM of its own, and gives the CPU time for a unit of their {@link Work}. */
public final class Jmh {
    private static final double MOST_COMPILING = 0.1;

    /** The launcher raises these for the sake of short commands, which would hold a peer back. */
    private static final List<String> USUAL_THRESHOLDS = List.of(
            "-XX:Tier4InvocationThreshold=5000",
            "-XX:Tier4MinInvocationThreshold=600",
            "-XX:Tier4CompileThreshold=15000",
            "-XX:Tier4BackEdgeThreshold=40000");

    private final boolean smoke;
    private final Path logs;
    private final Map<List<Object>, Times> measured = new HashMap<>();

    /** In nanoseconds. */
    public record Times(double clew, double peer) {
        public double ratio() {
            return peer / clew;
        }
    }

    /** JMH's own output goes into a folder of logs. */
    public Jmh(boolean smoke, Path logs) {
        // JMH would refuse to run two benchmarks at once.
        System.setProperty("jmh.ignoreLock", "true");
        this.logs = logs;
        this.smoke = smoke;
    }

    /** Takes JMH's own command line. */
    public static void main(String[] arguments) throws CommandLineOptionException, RunnerException {
        for (RunResult result : new Runner(new CommandLineOptions(arguments)).run()) {
            BenchmarkParams parameters = result.getParams();
            System.out.printf(
                    Locale.ROOT,
                    "%,14.2f ns  %s %s%n",
                    nanos(result),
                    parameters
                            .getBenchmark()
                            .substring(Jmh.class.getPackageName().length() + 1),
                    parameters.getParamsKeys().stream()
                            .map(parameters::getParam)
                            .toList());
        }
    }

    /** Times a class's methods {@code clew} and {@code peer} by turns. It does so once, however many tables ask. */
    public Times compare(Class<?> type, Map<String, String> parameters, List<String> clewOptions) {
        return measured.computeIfAbsent(List.of(type, parameters, clewOptions), _ -> {
            try (Turns turns = new Turns()) {
                CompletableFuture<Double> clew = start(options(type, "clew", parameters, clewOptions, turns), turns);
                turns.asked.join();
                CompletableFuture<Double> peer =
                        start(options(type, "peer", parameters, USUAL_THRESHOLDS, turns), turns);
                return new Times(clew.join(), peer.join());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private Options options(
            Class<?> type, String method, Map<String, String> parameters, List<String> jvmOptions, Turns turns) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(type.getName() + "." + method + "$")
                .jvmArgsAppend(Stream.concat(jvmOptions.stream(), Stream.of(turns.option()))
                        .toArray(String[]::new))
                .shouldFailOnError(true)
                .output(logs.resolve("jmh-" + method + ".log").toString());
        parameters.forEach(options::param);
        if (smoke) {
            options.warmupIterations(0).measurementIterations(1).measurementTime(TimeValue.milliseconds(50));
        }
        return options.build();
    }

    private static CompletableFuture<Double> start(Options options, Turns turns) {
        Supplier<Double> side = () -> {
            try {
                return nanos(new Runner(options).runSingle());
            } catch (RunnerException e) {
                throw new IllegalStateException("See " + options.getOutput().get(), e);
            } finally {
                turns.leave();
            }
        };
        return CompletableFuture.supplyAsync(side, task -> Thread.ofPlatform().start(task));
    }

    private static double nanos(RunResult result) {
        List<IterationResult> iterations = result.getBenchmarkResults().stream()
                .flatMap(fork -> fork.getIterationResults().stream())
                .toList();
        double compiling = 1e6 * count(iterations, "compilingMillis") / count(iterations, "cpuNanos");
        if (compiling > MOST_COMPILING) {
            System.err.printf(
                    Locale.ROOT,
                    "  %s was not warm: the JIT compiler took %.0f%% of its time.%n",
                    result.getParams().getBenchmark(),
                    100 * compiling);
        }
        return count(iterations, "cpuNanos") / count(iterations, "units");
    }

    private static double count(Collection<IterationResult> iterations, String counter) {
        return iterations.stream()
                .mapToDouble(iteration -> requireNonNull(
                                iteration.getSecondaryResults().get(counter))
                        .getScore())
                .sum();
    }
}

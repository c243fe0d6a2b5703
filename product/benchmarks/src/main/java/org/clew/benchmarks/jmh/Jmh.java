package org.clew.benchmarks.jmh;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs the methods of this package, each in a JVM of its own, and gives the CPU time for a unit of their {@link Work}. */
public final class Jmh {
    private static final double MOST_COMPILING = 0.1;

    private final boolean smoke;
    private final Path log;
    private final Map<List<Object>, Double> measured = new HashMap<>();

    public Jmh(boolean smoke, Path log) {
        this.log = log;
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

    /** Measures once, however many tables ask. */
    public double nanos(Class<?> type, String method, Map<String, String> parameters, List<String> jvmOptions) {
        return measured.computeIfAbsent(List.of(type, method, parameters, jvmOptions), _ -> {
            ChainedOptionsBuilder options = new OptionsBuilder()
                    .include(type.getName() + "." + method + "$")
                    .jvmArgsAppend(jvmOptions.toArray(String[]::new))
                    .shouldFailOnError(true)
                    .output(log.toString());
            parameters.forEach(options::param);
            if (smoke) {
                options.warmupIterations(0).measurementIterations(1).measurementTime(TimeValue.milliseconds(50));
            }
            try {
                return nanos(new Runner(options.build()).runSingle());
            } catch (RunnerException e) {
                throw new IllegalStateException("See " + log, e);
            }
        });
    }

    /** On a shared host, other guests can halve a core's speed for seconds. So each piece of work counts at its quickest. */
    private static double nanos(RunResult result) {
        Collection<IterationResult> quickest = result.getBenchmarkResults().stream()
                .flatMap(fork -> fork.getIterationResults().stream())
                .collect(Collectors.toMap(
                        iteration -> count(List.of(iteration), "piece"),
                        iteration -> iteration,
                        BinaryOperator.minBy(Comparator.comparingDouble(iteration -> nanos(List.of(iteration))))))
                .values();
        double compiling = 1e6 * count(quickest, "compilingMillis") / count(quickest, "cpuNanos");
        if (compiling > MOST_COMPILING) {
            System.err.printf(
                    Locale.ROOT,
                    "  %s was not warm: the JIT compiler took %.0f%% of its time.%n",
                    result.getParams().getBenchmark(),
                    100 * compiling);
        }
        return nanos(quickest);
    }

    private static double nanos(Collection<IterationResult> iterations) {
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

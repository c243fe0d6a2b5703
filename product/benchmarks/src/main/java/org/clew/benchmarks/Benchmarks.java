package org.clew.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/**
 * Runs the benchmarks, each of which counts its {@link Work}. In each class the method {@code clew} is compared with
 * every other method under the same parameters.
 */
public final class Benchmarks {
    private static final String OURS = "clew";

    private Benchmarks() {}

    public static void main(String[] arguments) throws CommandLineOptionException, RunnerException {
        Map<String, Map<String, Double>> cases = new TreeMap<>();
        for (RunResult result : new Runner(new CommandLineOptions(arguments)).run()) {
            BenchmarkParams parameters = result.getParams();
            List<String> name =
                    List.of(parameters.getBenchmark().split("\\.", -1)).reversed();
            String values = parameters.getParamsKeys().stream()
                    .map(key -> " " + key + "=" + parameters.getParam(key))
                    .collect(Collectors.joining());
            cases.computeIfAbsent(name.get(1) + values, _ -> new TreeMap<>())
                    .put(name.getFirst(), count(result, "cpuNanos") / count(result, "units"));
        }
        System.out.println("\nCPU time for each unit of work, and how many times Clew's that is:");
        cases.forEach((name, nanos) -> {
            System.out.println(name);
            nanos.forEach((method, each) -> System.out.printf(
                    Locale.ROOT,
                    "  %-12s %,12.2f ns %8.1fx%n",
                    method,
                    each,
                    each / nanos.getOrDefault(OURS, Double.NaN)));
        });
    }

    private static double count(RunResult result, String counter) {
        return requireNonNull(result.getSecondaryResults().get(counter)).getScore();
    }
}

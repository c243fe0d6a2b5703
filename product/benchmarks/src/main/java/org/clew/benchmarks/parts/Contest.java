package org.clew.benchmarks.parts;

import java.util.List;
import java.util.Map;
import org.clew.benchmarks.Bench;
import org.clew.benchmarks.jmh.CmaEsCandidates;
import org.clew.benchmarks.jmh.GridSteps;
import org.clew.benchmarks.jmh.Jmh;
import org.clew.benchmarks.jmh.NeatOffspring;
import org.clew.benchmarks.jmh.RobotSteps;
import org.clew.benchmarks.jmh.ThesisRun;

/**
 * A JMH class whose methods {@code clew} and {@code peer} do the same work.
 *
 * @param target how many times as fast Clew is to be
 */
record Contest(String work, String peer, double target, Class<?> type, Map<String, String> parameters) {
    private static final String PLAIN = "Plain simulator";

    static Contest thesis(String architecture, boolean regenerate) {
        return new Contest(
                "A step of a thesis run: " + architecture + (regenerate ? ", regenerated mazes" : ", fixed mazes"),
                "Jenetics",
                5,
                ThesisRun.class,
                Map.of("architecture", architecture, "regenerate", String.valueOf(regenerate)));
    }

    static Contest grid(String architecture) {
        return new Contest(
                "A grid step: " + architecture, PLAIN, 2, GridSteps.class, Map.of("architecture", architecture));
    }

    static Contest robot(String architecture, String size) {
        return new Contest(
                "A robot step: " + architecture + ", " + size + " cells",
                PLAIN,
                size.equals("6x6") ? 22 : 27,
                RobotSteps.class,
                Map.of("architecture", architecture, "size", size));
    }

    static Contest cmaEs(int weights) {
        return new Contest(
                "CMA-ES's own work for a candidate: " + weights + " weights",
                "Commons Math",
                2,
                CmaEsCandidates.class,
                Map.of("weights", String.valueOf(weights)));
    }

    static Contest neat() {
        return new Contest("NEAT's own work for an offspring", "Encog", 2, NeatOffspring.class, Map.of());
    }

    Jmh.Times measure(Bench bench, List<String> clewOptions) {
        return bench.jmh().compare(type, parameters, clewOptions);
    }
}

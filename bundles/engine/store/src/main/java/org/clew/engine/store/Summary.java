package org.clew.engine.store;

import java.util.List;
import java.util.Optional;

/**
 * How a run ended. It is written last, and reports need nothing else.
 *
 * @param budget the budget under which it ended
 * @param spent in training and in choosing the champion
 * @param preparedSimulations those of shared work such as pretraining, which the budget leaves out
 * @param trainingScore the champion's score under the objective, on the mazes that it was last trained on
 */
public record Summary(
        int format,
        Budget budget,
        Spent spent,
        long preparedSimulations,
        int trainingMazes,
        int trainingSolved,
        double trainingScore,
        List<TestResult> tests) {

    public Summary withTests(List<TestResult> results) {
        return new Summary(
                format, budget, spent, preparedSimulations, trainingMazes, trainingSolved, trainingScore, results);
    }

    public Optional<TestResult> test(String name) {
        return tests.stream().filter(test -> test.name().equals(name)).findFirst();
    }
}

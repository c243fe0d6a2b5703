package org.clew.plugins.training;

import org.clew.api.search.Training;
import org.clew.testkit.TrainingContract;

class MazeSetContractTest extends TrainingContract {
    @Override
    protected Training create() {
        return Fixtures.set(5, true);
    }
}

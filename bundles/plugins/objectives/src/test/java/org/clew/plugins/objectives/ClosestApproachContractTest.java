package org.clew.plugins.objectives;

import org.clew.api.Plugin;
import org.clew.api.search.Objective;
import org.clew.testkit.ObjectiveContract;

class ClosestApproachContractTest extends ObjectiveContract {
    @Override
    protected Objective create() {
        return new ClosestApproach().create(new Plugin.None());
    }
}

package org.clew.plugins.grid;

import org.clew.api.world.World;
import org.clew.testkit.WorldContract;

class GridContractTest extends WorldContract {
    @Override
    protected World create() {
        return new Grid().create(new Grid.Parameters(200, true));
    }
}

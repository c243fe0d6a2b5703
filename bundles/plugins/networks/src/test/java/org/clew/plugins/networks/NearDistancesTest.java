package org.clew.plugins.networks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.clew.api.Rng;
import org.clew.api.genome.Distances;
import org.clew.api.genome.Weights;
import org.clew.testkit.TestModel;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NearDistancesTest {
    @ParameterizedTest
    @CsvSource({"LAYER_SUM, 0", "LAYER_SUM, 10000", "WEIGHT_MEAN, 0"})
    void findsExactlyTheNeighboursThatWholeRowsFind(LayerParameters.Metric metric, float offset) {
        Rng random = Rng.of(1);
        TestModel model = new TestModel();
        List<Weights> family = new ArrayList<>(List.of(model.random(random).edit(values -> values[3] += offset)));
        while (family.size() < 150) {
            // Changes of one sign leave the sketches as far apart as the genomes, where only rounding decides.
            family.add(random.pick(family).edit(values -> values[random.nextInt(55)] += random.nextInt(4) * 0.3f));
        }
        Distances whole = new NearDistances(model.layout(), metric, family);
        Distances near = new NearDistances(model.layout(), metric, family);
        for (int member = 0; member < family.size() - 1; member++) {
            float[] expected = whole.after(member);
            for (int edge = member + 1; edge < family.size(); edge += 7) {
                float radius = Math.nextUp(expected[edge]);
                float[] found = near.near(member, radius);
                for (int other = member + 1; other < family.size(); other++) {
                    assertEquals(Math.min(expected[other], radius), Math.min(found[other], radius));
                }
            }
        }
    }
}

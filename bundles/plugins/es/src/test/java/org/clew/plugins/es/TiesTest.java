package org.clew.plugins.es;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.clew.api.Rng;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Weights;
import org.clew.api.world.Brain;
import org.clew.api.world.Mirror;
import org.clew.api.world.Mirror.Image;
import org.clew.testkit.TestModel;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiesTest {
    private static final Mirror MIRROR = new Mirror(
            List.of(new Image(0, true), new Image(1, false), new Image(3, false), new Image(2, false)),
            List.of(new Image(1, false), new Image(0, false), new Image(2, true)));

    @ParameterizedTest
    @CsvSource({"4, false", "5, false", "4, true", "3, true"})
    void aTiedNetworkAnswersAMirroredViewWithTheMirroredAnswer(int hidden, boolean recurrent) {
        Layout layout = new Layout(List.of(
                new Layout.Layer(4, hidden, recurrent, Layout.Activation.TANH),
                new Layout.Layer(hidden, 6, recurrent, Layout.Activation.TANH),
                new Layout.Layer(6, 3, false, Layout.Activation.LINEAR)));
        Rng random = Rng.of(hidden);
        double[] point =
                DoubleStream.generate(random::nextGaussian).limit(layout.size()).toArray();
        Ties.of(layout, MIRROR).impose(point);
        TestModel model = new TestModel(layout);
        Weights network = model.random(random)
                .edit(values -> IntStream.range(0, values.length).forEach(i -> values[i] = (float) point[i]));
        Brain one = model.brain(network);
        Brain other = model.brain(network);
        for (int step = 0; step < 3; step++) {
            float[] view = new float[4];
            IntStream.range(0, view.length).forEach(i -> view[i] = (float) random.nextGaussian());
            float[] answer = new float[3];
            float[] mirrored = new float[3];
            one.act(view, answer);
            other.act(new float[] {-view[0], view[1], view[3], view[2]}, mirrored);
            assertThat(mirrored).containsExactly(new float[] {answer[1], answer[0], -answer[2]}, within(1e-4f));
            assertThat(answer[0]).isNotEqualTo(answer[1]);
        }
    }
}

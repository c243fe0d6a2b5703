package org.clew.plugins.memetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Weights;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Context;
import org.clew.api.search.Initialization;
import org.clew.api.search.Mutation;
import org.clew.testkit.AlgorithmContract;
import org.clew.testkit.InitializationContract;
import org.clew.testkit.MutationContract;
import org.clew.testkit.TestContext;
import org.clew.testkit.TestModel;
import org.clew.testkit.TestRun;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class MemeticTest {
    private static final Course COURSE = new Course(Classroom.TEACHERS, 10, new Descent(0.5, 8));

    private final Classroom classroom = new Classroom();

    private double accuracy(Weights genome) {
        return Grade.of(genome, classroom.prepared(Classroom.TEACHERS).validation(), Rows.Use.UNIQUE)
                .accuracy();
    }

    @Test
    void everyTeacherWalksEveryMazeAndRowsAreSplitByMaze() {
        Lessons.Data data = classroom.prepared(Classroom.TEACHERS);
        assertThat(classroom.walked).hasSize(16);
        assertThat(Arrays.stream(data.validation().inputs()).map(row -> row[8])).containsOnly(0.2f, 0.3f);
        assertThat(Arrays.stream(data.training().inputs()).map(row -> row[8])).doesNotContain(0.2f, 0.3f);
        assertThat(data.training().epoch(Rows.Use.UNIQUE)).hasSize(6 * 100);
        assertThat(data.training().epoch(Rows.Use.ALL)).hasSize(2 * 6 * 110);
    }

    @Test
    void learnsWithoutValidationRows() {
        Lessons.Data data = classroom.prepared(Classroom.teachers(0));
        assertThat(accuracy(COURSE.train(Network.untrained(classroom), data, Rows.Use.ALL, Rng.of(1))))
                .isGreaterThan(0.85);
    }

    @Test
    void keepsTheEpochThatValidatesBest() {
        Rows rows = classroom.prepared(Classroom.TEACHERS).training();
        Rows misleading = new Rows(
                rows.inputs(),
                Arrays.stream(rows.actions()).map(action -> (action + 1) % 3).toArray(),
                rows.counts());
        Lessons.Data data = new Lessons.Data(rows, misleading);
        Weights start = Network.untrained(classroom);
        assertThat(COURSE.train(start, data, Rows.Use.UNIQUE, Rng.of(1)))
                .isEqualTo(new Course(COURSE.lessons(), 1, COURSE.descent())
                        .train(start, data, Rows.Use.UNIQUE, Rng.of(1)));
    }

    @Test
    void refusesRecurrentNetworks() {
        var recurrent = new TestModel(new Layout(List.of(new Layout.Layer(5, 3, true, Layout.Activation.RELU))));
        assertThatThrownBy(() -> new Learner() {}.check(recurrent)).hasMessageContaining("use feed-forward");
    }

    @Nested
    class BeforeEvolution extends InitializationContract<Weights> {
        @Override
        protected TestContext<Weights> context(Rng random) {
            return super.context(random).with(new Classroom());
        }

        @Override
        protected Initialization<Weights> create() {
            Course brief = new Course(Classroom.TEACHERS, 3, COURSE.descent());
            return new Pretrained().create(new Pretrained.Parameters(2, List.of(Rows.Use.values()), brief));
        }

        @Test
        void repetitionsShareNetworksThatKnowTheirLessons() {
            List<Weights> networks = create().initialize(2, context(Rng.of(1)));
            assertThat(networks).doesNotHaveDuplicates().allMatch(network -> accuracy(network) > 0.8);
            assertThat(create().initialize(5, context(Rng.of(2)))).hasSameElementsAs(networks);
        }
    }

    @Nested
    class WithoutEvolution extends AlgorithmContract<Weights> {
        @Override
        protected TestContext<Weights> context(Rng random) {
            return super.context(random).with(classroom);
        }

        @Override
        protected Algorithm<Weights> create() {
            Course brief = new Course(Classroom.TEACHERS, 1, COURSE.descent());
            return new Backpropagation().create(new Backpropagation.Parameters(Rows.Use.UNIQUE, brief));
        }

        @Test
        void keepsLearningAndReportsItsValidation() {
            var run = new TestRun<>(create(), context(Rng.of(1)), _ -> 0);
            double first = run.steps(1).measures().get("validation-loss");
            assertThat(run.steps(10).measures().get("validation-loss")).isLessThan(first / 2);
            assertThat(run.measures().get("validation-accuracy")).isGreaterThan(0.85);
        }
    }

    @Nested
    class DuringEvolution extends MutationContract<Weights> {
        @Override
        protected TestContext<Weights> context(Rng random) {
            return super.context(random).with(classroom);
        }

        @Override
        protected Mutation<Weights> create() {
            return new Learning()
                    .create(new Learning.Parameters((parent, _) -> parent, Classroom.TEACHERS, 32, COURSE.descent()));
        }

        @Test
        void whatIsLearntIsInherited() {
            Context<Weights> context = context(Rng.of(1));
            Mutation<Weights> learning = create();
            Weights ancestor = Network.untrained(context);
            Weights descendant = Stream.iterate(ancestor, parent -> learning.mutate(parent, context))
                    .skip(200)
                    .findFirst()
                    .orElseThrow();
            assertThat(accuracy(ancestor)).isLessThan(0.6);
            assertThat(accuracy(descendant)).isGreaterThan(0.85);
        }
    }
}

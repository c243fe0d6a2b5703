package org.clew.engine.runner;

import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.clew.api.maze.Maze;
import org.clew.api.world.Agent;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;
import org.clew.api.world.Policy;
import org.clew.api.world.Rules;
import org.clew.api.world.SharedBatch;
import org.clew.api.world.SharingSimulator;
import org.clew.api.world.Simulator;
import org.clew.api.world.World;

/** Simulates on as many threads as are idle. No outcome depends on how a batch is split. */
final class Simulators<G> {
    static final int TEST_MAZES_PER_PART = 256;

    /** Less than this is not worth waking a thread for. */
    private static final long STEPS_PER_PART = 50_000;

    private static final int PARTS_PER_THREAD = 6;
    private static final int ATTEMPTS_TO_SHARE = 128;

    private final Supplier<Simulator<G>> factory;
    private final Crew crew;
    private final Queue<Simulator<G>> spare = new ConcurrentLinkedDeque<>();

    Simulators(World world, Agent<G> agent, Rules rules, Crew crew) {
        this.factory = () -> world.simulator(agent, rules);
        this.crew = crew;
    }

    /** Many genomes on the same mazes. */
    List<Evaluation> simulate(List<G> genomes, List<Maze> mazes, long expectedSteps) {
        int threads = crew.idleThreads() + 1;
        int parts = Math.clamp(expectedSteps / STEPS_PER_PART, 1, threads * PARTS_PER_THREAD);
        if (threads == 1 || parts == 1) {
            return simulateHere(genomes, mazes);
        }
        // With fewer attempts, the first thread would take them all into its lanes.
        if (genomes.size() * mazes.size() >= threads * ATTEMPTS_TO_SHARE
                && withSimulator(simulator -> simulator instanceof SharingSimulator)) {
            return share(new SharedBatch<>(genomes, mazes), threads);
        }
        int slices = Math.min(parts, genomes.size());
        int hands = Math.min(Math.min(parts, threads), mazes.size() / Policy.LANE_GROUP);
        // Parts of one genome are uneven and leave lanes empty, so mazes are dealt instead, if that keeps as many
        // threads busy.
        if (genomes.size() < 2 * parts && hands > 1 && hands >= Math.min(threads, slices)) {
            return dealMazes(genomes, mazes, hands);
        }
        return crew.share(slices, part -> simulateHere(slice(genomes, part, slices), mazes));
    }

    /** One genome on many mazes. */
    List<Outcome> test(G genome, List<Maze> mazes) {
        int parts = Math.ceilDiv(mazes.size(), TEST_MAZES_PER_PART);
        return crew.share(parts, part -> {
            crew.checkStopping();
            return simulateHere(List.of(genome), slice(mazes, part, parts))
                    .getFirst()
                    .outcomes();
        });
    }

    private List<Evaluation> share(SharedBatch<G> batch, int threads) {
        crew.share(
                threads,
                _ -> withSimulator(simulator -> {
                    ((SharingSimulator<G>) simulator).attempt(batch);
                    return List.of();
                }));
        return batch.evaluations();
    }

    /** Deals them in turn, since a set may have all its large mazes at one end. */
    private List<Evaluation> dealMazes(List<G> genomes, List<Maze> mazes, int hands) {
        List<List<Evaluation>> byHand =
                crew.share(hands, hand -> List.of(simulateHere(genomes, deal(mazes, hand, hands))));
        return IntStream.range(0, genomes.size())
                .mapToObj(genome -> new Evaluation(IntStream.range(0, mazes.size())
                        .mapToObj(maze ->
                                byHand.get(maze % hands).get(genome).outcomes().get(maze / hands))
                        .toList()))
                .toList();
    }

    private List<Evaluation> simulateHere(List<G> genomes, List<Maze> mazes) {
        return withSimulator(simulator -> simulator.simulate(genomes, mazes));
    }

    private <T> T withSimulator(Function<Simulator<G>, T> work) {
        Simulator<G> simulator = Objects.requireNonNullElseGet(spare.poll(), factory);
        T result = work.apply(simulator);
        spare.add(simulator);
        return result;
    }

    private static List<Maze> deal(List<Maze> all, int hand, int hands) {
        return IntStream.iterate(hand, maze -> maze < all.size(), maze -> maze + hands)
                .mapToObj(all::get)
                .toList();
    }

    private static <T> List<T> slice(List<T> all, long part, int parts) {
        return all.subList((int) (all.size() * part / parts), (int) (all.size() * (part + 1) / parts));
    }
}

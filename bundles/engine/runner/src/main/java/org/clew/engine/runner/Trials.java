package org.clew.engine.runner;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.clew.api.maze.Maze;
import org.clew.api.world.Controller;
import org.clew.api.world.Outcome;
import org.clew.api.world.Rules;

/** Tries a controller outside any experiment, on all cores. It begins while the caller still reads further mazes. */
public final class Trials<G> implements AutoCloseable {
    private final G genome;
    private final Simulators<G> simulators;
    private final ExecutorService threads = Executors.newFixedThreadPool(
            Runtime.getRuntime().availableProcessors(),
            Thread.ofPlatform().name("clew-trials-", 1).daemon().factory());
    private final List<Maze> waiting = new ArrayList<>();
    private final List<CompletableFuture<List<Outcome>>> begun = new ArrayList<>();

    public Trials(Controller<G> controller, int maxSteps) {
        genome = controller.genome();
        simulators = new Simulators<>(controller.world(), controller.agent(), new Rules(maxSteps, false), new Crew());
    }

    public void add(Maze maze) {
        waiting.add(maze);
        if (waiting.size() == Simulators.TEST_MAZES_PER_PART) {
            begin();
        }
    }

    /** Waits for the outcome of each maze, in the order in which they were added. */
    public List<Outcome> outcomes() {
        begin();
        return begun.stream().flatMap(part -> Crew.join(part).stream()).toList();
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private void begin() {
        List<Maze> part = List.copyOf(waiting);
        waiting.clear();
        begun.add(CompletableFuture.supplyAsync(() -> simulators.test(genome, part), threads));
    }
}

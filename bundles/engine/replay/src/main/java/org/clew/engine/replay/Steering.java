package org.clew.engine.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Size;
import org.clew.api.world.Controller;
import org.clew.api.world.Frame;
import org.clew.api.world.Signals;
import org.clew.api.world.World;

/** Turns arrow keys into a world's outputs. It learns what the outputs do by trying them, so any world can be driven. */
public final class Steering {
    private static final int MAX_VARIED = 5;
    private static final float NOISE = 1e-3f;
    private static final int ARENA = 5;

    private final boolean discrete;
    private final List<Trial> trials;

    /**
     * What one step with these outputs did.
     *
     * @param advance along the heading, in the maze's units
     * @param turn in degrees to the right; for an agent that slides sideways instead, the distance
     */
    private record Trial(float[] outputs, double advance, double turn) {}

    public Steering(World world, Maze maze) {
        Signals signals = world.signals(false);
        Maze arena = maze instanceof CellMaze ? arena() : maze;
        discrete = signals.discrete();
        trials = candidates(signals).stream()
                .map(outputs -> attempt(world, arena, outputs))
                .toList();
    }

    /** Whether each key is one action. Otherwise the agent moves for as long as keys are held. */
    public boolean isDiscrete() {
        return discrete;
    }

    /**
     * The outputs for a move, if the world has it.
     *
     * @param ahead 1 forward, -1 backward or 0
     * @param right 1 right, -1 left or 0
     * @param maxTurn the most degrees a step, where outputs are amounts
     */
    public Optional<float[]> outputs(int ahead, int right, double maxTurn) {
        if (discrete) {
            return strongest(ahead, right).map(Trial::outputs);
        }
        return strongest(0, 0).map(idle -> {
            float[] outputs = idle.outputs.clone();
            strongest(ahead, 0).ifPresent(drive -> add(outputs, idle, drive, 1));
            strongest(0, right)
                    .filter(_ -> right != 0)
                    .ifPresent(turn -> add(outputs, idle, turn, Math.min(1, maxTurn / Math.abs(turn.turn))));
            return outputs;
        });
    }

    private static void add(float[] outputs, Trial idle, Trial move, double share) {
        for (int i = 0; i < outputs.length; i++) {
            outputs[i] += (float) (share * (move.outputs[i] - idle.outputs[i]));
        }
    }

    private Optional<Trial> strongest(int ahead, int right) {
        return trials.stream()
                .filter(trial -> sign(trial.advance) == ahead && sign(trial.turn) == right)
                .max(Comparator.comparingDouble(trial -> Math.abs(trial.advance) + Math.abs(trial.turn)));
    }

    private static int sign(double value) {
        return Math.abs(value) < NOISE ? 0 : (int) Math.signum(value);
    }

    /** Each action alone, or else every mix of 0, a half and 1. */
    private static List<float[]> candidates(Signals signals) {
        int count = signals.outputs().size();
        List<float[]> candidates = new ArrayList<>();
        int mixes = signals.discrete() ? count : Math.powExact(3, Math.min(count, MAX_VARIED));
        for (int mix = 0; mix < mixes; mix++) {
            float[] outputs = new float[count];
            for (int i = 0, digits = mix; i < count; i++, digits /= 3) {
                outputs[i] = signals.discrete() ? (i == mix ? 1 : 0) : (digits + 1) % 3 / 2f;
            }
            candidates.add(outputs);
        }
        return candidates;
    }

    private static Trial attempt(World world, Maze arena, float[] outputs) {
        List<Frame> frames = Controller.of(world, new Script(List.of(outputs)))
                .trace(arena, 1)
                .frames();
        Frame before = frames.getFirst();
        Frame after = frames.getLast();
        double dx = after.position().x() - before.position().x();
        double dy = after.position().y() - before.position().y();
        double cos = Math.cos(Math.toRadians(before.heading()));
        double sin = Math.sin(Math.toRadians(before.heading()));
        double turn = Math.IEEEremainder(after.heading() - before.heading(), 360);
        return new Trial(outputs, dx * cos + dy * sin, sign(turn) != 0 ? turn : dy * cos - dx * sin);
    }

    /** A room with no inner walls, and the start in its middle. */
    private static Maze arena() {
        Size size = new Size(ARENA, ARENA);
        Carving carving = new Carving(size);
        for (int cell = 0; cell < size.cells(); cell++) {
            for (Heading side : Heading.ALL) {
                if (size.neighbour(cell, side) >= 0) {
                    carving.open(cell, side);
                }
            }
        }
        return carving.toMaze(size.cells() / 2, 0);
    }
}

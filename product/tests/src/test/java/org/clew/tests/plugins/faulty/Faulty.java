package org.clew.tests.plugins.faulty;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.Rng;
import org.clew.api.genome.Weights;
import org.clew.api.maze.Generator;
import org.clew.api.maze.Heading;
import org.clew.api.search.Direction;
import org.clew.api.search.Mutation;
import org.clew.api.search.Objective;
import org.clew.api.world.Evaluation;

/** Plugins that go wrong in the ways that users' do. */
public final class Faulty {
    private Faulty() {}

    public enum Fault {
        NONE,
        THROWS,
        HANGS,
        NAN,
        NULL,
        EXITS,
        /** Works, but slowly for as long as the file exists that the system property {@code brake} names. */
        DAWDLES
    }

    public record Parameters(
            @Param(value = "What goes wrong.", defaultValue = "none")
            Fault fault) {}

    @About(id = "faulty", summary = "A mutation.")
    public static final class Mutator implements Plugin<Parameters, Mutation<Weights>> {
        @Override
        public Mutation<Weights> create(Parameters parameters) {
            return (parent, context) -> switch (parameters.fault()) {
                case NONE -> parent;
                case THROWS -> parent.edit(weights -> weights[weights.length] = 0);
                case HANGS -> hang();
                case NAN -> parent.edit(weights -> weights[0] = Float.NaN);
                case NULL -> null;
                case EXITS -> exit();
                case DAWDLES -> dawdle(parent, context.random());
            };
        }

        private static Weights exit() {
            Runtime.getRuntime().halt(3);
            throw new AssertionError();
        }

        private static Weights dawdle(Weights parent, Rng random) {
            System.out.print(random.chance(0.0005) ? "A plugin may print.\n" : "");
            String brake = System.getProperty("brake");
            if (brake != null && Files.exists(Path.of(brake))) {
                LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
            }
            return parent.edit(weights -> weights[random.nextInt(weights.length)] += (float) random.nextGaussian());
        }

        private static Weights hang() {
            while (true) {
                LockSupport.park();
            }
        }
    }

    @About(id = "not-a-number", summary = "An objective.")
    public static final class NotANumber implements Plugin<Plugin.None, Objective>, Objective {
        @Override
        public Objective create(None parameters) {
            return this;
        }

        @Override
        public Direction direction() {
            return Direction.MINIMISE;
        }

        @Override
        public double score(Evaluation evaluation) {
            return Double.NaN;
        }
    }

    @About(id = "breach", summary = "A generator that opens the border.")
    public static class Breach implements Plugin<Plugin.None, Generator> {
        @Override
        public Generator create(None parameters) {
            return (carving, _) -> carving.open(0, Heading.UP);
        }
    }

    @About(id = "stillborn", summary = "It cannot be made.")
    public static final class Stillborn extends Breach {
        public Stillborn() {
            throw new IllegalStateException("no table of weights");
        }
    }

    public static final class Nameless extends Breach {}
}

package org.clew.tests.plugins.faulty;

import java.util.concurrent.locks.LockSupport;
import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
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
        NULL
    }

    public record Parameters(
            @Param(value = "What goes wrong.", defaultValue = "none")
            Fault fault) {}

    @About(id = "faulty", summary = "A mutation.")
    public static final class Mutator implements Plugin<Parameters, Mutation<Weights>> {
        @Override
        public Mutation<Weights> create(Parameters parameters) {
            return (parent, _) -> switch (parameters.fault()) {
                case NONE -> parent;
                case THROWS -> parent.edit(weights -> weights[weights.length] = 0);
                case HANGS -> hang();
                case NAN -> parent.edit(weights -> weights[0] = Float.NaN);
                case NULL -> null;
            };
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

package org.clew.plugins.robot;

import java.util.List;
import java.util.Optional;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.world.Rules;
import org.clew.api.world.World;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "robot",
        summary = "A round robot drives and turns freely, among cells or free wall segments. Rangefinders sense the"
                + " walls, and radars the direction of the goal.",
        source = "Shorten and Nitschke 2015, section 2.4")
public final class Robot implements Plugin<Robot.Parameters, World> {
    static final int MAX_SENSORS = 360;

    /** How the outputs move the robot. */
    public enum Drive {
        TRACKED,
        MOMENTUM
    }

    public record Parameters(
            @Param(value = "The most steps in one attempt.", defaultValue = "8000", min = 1, max = Rules.MAX_STEPS)
            int maxSteps,

            @Param(
                    value = "Whether the outputs set speed and turn, as Shorten and Nitschke have it, or add to them,"
                            + " as Lehman and Stanley do.",
                    defaultValue = "tracked")
            Drive drive,

            @Param(
                    value = "The top speed, in units a step. If left out, 0.5 when tracked and 3 with momentum.",
                    min = 0.001,
                    max = 100)
            Optional<Double> speed,

            @Param(
                    value = "The sharpest turn, in degrees a step. If left out, 5 when tracked and 3 with momentum.",
                    min = 0.001,
                    max = 180)
            Optional<Double> turn,

            @Param(
                    value = "How near to a wall the centre may come. If left out, 0.5 when tracked and 8 with"
                            + " momentum.",
                    min = 0.05,
                    max = 1000)
            Optional<Double> radius,

            @Param(value = "The width of a cell, in units.", defaultValue = "20", min = 1, max = 1000)
            double cellSize,

            @Param(value = "How near to the goal counts as reaching it.", defaultValue = "5", min = 0.001, max = 1000)
            double goalRadius,

            @Param(
                    value = "The rangefinders' angles from the heading, in degrees to the right.",
                    defaultValue = "[-90, -45, 0, 45, 90, 180]",
                    min = -180,
                    max = 180)
            List<Double> rangefinders,

            @Param(value = "How far a rangefinder sees.", defaultValue = "100", min = 1, max = 100_000)
            double range,

            @Param(
                    value = "The number of equal sectors that report the goal, the first one ahead: 0, or 3 and more.",
                    defaultValue = "4",
                    min = 0,
                    max = MAX_SENSORS)
            int radars,

            @Param(
                    value = "How many positions, evenly spread over the steps, make up the behaviour for novelty.",
                    defaultValue = "4",
                    min = 1,
                    max = 1000)
            int samples) {}

    @Override
    public World create(Parameters parameters) {
        int rays = parameters.rangefinders().size();
        if (rays == 0 || rays > MAX_SENSORS) {
            throw new BadInputException("there are " + rays + " rangefinders: give 1 to " + MAX_SENSORS + " angles");
        }
        if (parameters.radars() == 1 || parameters.radars() == 2) {
            throw new BadInputException("a radar's sector must be under a half turn: set radars to 0, or to 3 or more");
        }
        boolean momentum = parameters.drive() == Drive.MOMENTUM;
        Body body = new Body(
                momentum,
                parameters.speed().orElse(momentum ? 3 : 0.5).floatValue(),
                parameters.turn().orElse(momentum ? 3.0 : 5.0).floatValue(),
                parameters.radius().orElse(momentum ? 8 : 0.5).floatValue());
        return new RobotWorld(
                parameters.maxSteps(),
                body,
                new Sensors(List.copyOf(parameters.rangefinders()), (float) parameters.range(), parameters.radars()),
                (float) parameters.cellSize(),
                (float) parameters.goalRadius(),
                parameters.samples());
    }
}

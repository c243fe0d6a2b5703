package org.clew.plugins.baselines;

import java.util.ArrayList;
import java.util.List;
import org.clew.api.world.Brain;
import org.clew.api.world.Signals;

/**
 * Keeps the nearest point of wall that it has seen abeam and at a set distance. It tracks that point by dead reckoning,
 * which takes it round a wall's end, where no ray touches.
 */
final class RobotFollower implements Brain {
    private static final String RANGEFINDER = "range ";
    /** The slope at which it closes in on a wall that is a whole gap too far away. */
    private static final double CLOSING = 3;
    /** The degrees turned in a step for each radian that it is off course. */
    private static final double STEERING = 18;

    private final int toward;
    private final boolean momentum;
    private final Gait gait;
    private final double range;
    private final double topSpeed;
    private final double topTurn;
    private final List<Ray> rays = new ArrayList<>();

    // The point, ahead and toward the hand, and the steps since a ray gave it.
    private double wallAhead;
    private double wallAside;
    private long age;
    private double speed;
    private double turn;

    private record Ray(int input, double ahead, double aside) {}

    RobotFollower(Wiring wiring, Hand hand) {
        Signals signals = wiring.signals();
        toward = hand.quarters;
        momentum = signals.outputs().contains("accelerate");
        gait = Gait.of(wiring, momentum);
        range = wiring.constant("range");
        topSpeed = wiring.constant("speed");
        topTurn = wiring.constant("turn");
        wallAhead = range;
        for (int input = 0; input < signals.inputs().size(); input++) {
            String name = signals.inputs().get(input);
            double degrees = name.startsWith(RANGEFINDER)
                    ? toward * Double.parseDouble(name.substring(RANGEFINDER.length()))
                    : -1;
            if (degrees >= 0 && degrees <= 90) {
                double angle = Math.toRadians(degrees);
                rays.add(new Ray(input, StrictMath.cos(angle), StrictMath.sin(angle)));
            }
        }
    }

    @Override
    public void act(float[] inputs, float[] outputs) {
        if (++age > gait.circle()) {
            wallAhead = range;
            wallAside = 0;
        }
        for (Ray ray : rays) {
            see(ray, inputs[ray.input()]);
        }
        double distance = Math.sqrt(wallAhead * wallAhead + wallAside * wallAside);
        double closing = CLOSING * (distance / gait.gap() - 1);
        double length = Math.max(Double.MIN_NORMAL, distance * Math.sqrt(1 + closing * closing));
        double cos = (wallAside + closing * wallAhead) / length;
        double sin = (closing * wallAside - wallAhead) / length;
        double wantedSpeed = gait.speed() * Math.clamp(4 * cos - 2.8, 0, 1);
        double wantedTurn = Math.clamp(STEERING * (cos > 0 ? sin : Math.copySign(1, sin)), -gait.turn(), gait.turn());
        drive(wantedSpeed, wantedTurn, outputs);
        reckon();
    }

    private void see(Ray ray, float reading) {
        double distance = reading * range;
        if (reading < 1 && distance * distance < wallAhead * wallAhead + wallAside * wallAside) {
            wallAhead = distance * ray.ahead();
            wallAside = distance * ray.aside();
            age = 0;
        }
    }

    private void drive(double wantedSpeed, double wantedTurn, float[] outputs) {
        if (momentum) {
            double sharper = Math.clamp(wantedTurn - turn, -Gait.ACCELERATION, Gait.ACCELERATION);
            outputs[0] = (float) (0.5 + wantedSpeed - speed);
            outputs[1] = (float) (0.5 + toward * sharper);
            turn += sharper;
        } else {
            outputs[0] = (float) (wantedSpeed / topSpeed);
            outputs[1] = (float) (0.5 + toward * wantedTurn / (2 * topTurn));
            turn = wantedTurn;
        }
        speed = wantedSpeed;
    }

    /** The turn is so small that two terms give its sine and cosine. */
    private void reckon() {
        double angle = Math.toRadians(turn);
        double cos = 1 - angle * angle / 2;
        double sin = angle * (1 - angle * angle / 6);
        double moved = wallAhead - speed;
        wallAhead = moved * cos + wallAside * sin;
        wallAside = wallAside * cos - moved * sin;
    }
}

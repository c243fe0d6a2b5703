package org.clew.plugins.robot;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * What a robot senses: first the rangefinders, then the radars.
 *
 * @param angles the rangefinders', in degrees to the right of the heading
 */
record Sensors(List<Double> angles, float range, int radars) {
    int count() {
        return angles.size() + radars;
    }

    List<String> inputs() {
        List<String> names = new ArrayList<>();
        angles.forEach(angle -> names.add("range " + degrees(angle)));
        for (int radar = 0; radar < radars; radar++) {
            names.add("goal " + degrees(Math.IEEEremainder(360.0 * radar / radars, 360)));
        }
        return names;
    }

    private static String degrees(double angle) {
        return BigDecimal.valueOf(Math.round(angle * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}

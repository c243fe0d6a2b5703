package org.clew.api;

/**
 * Gaussians by the method of Marsaglia and Tsang, "The Ziggurat Method for Generating Random Variables". The libraries'
 * samplers call {@code Math.exp} and {@code Math.log}, whose last bit depends on the processor.
 */
final class Ziggurat {
    private static final int STRIPS = 256;
    private static final double TAIL = 3.654152885361009;
    private static final double AREA = 4.92867323399e-3;

    /** Strip i is WIDTH[i] wide and lies between HEIGHT[i] and HEIGHT[i + 1]; strip 0 includes the tail. */
    private static final double[] WIDTH = new double[STRIPS + 1];

    private static final double[] HEIGHT = new double[STRIPS + 1];

    static {
        WIDTH[0] = AREA / density(TAIL);
        WIDTH[1] = TAIL;
        HEIGHT[1] = density(TAIL);
        for (int i = 2; i < STRIPS; i++) {
            HEIGHT[i] = HEIGHT[i - 1] + AREA / WIDTH[i - 1];
            WIDTH[i] = StrictMath.sqrt(-2 * StrictMath.log(HEIGHT[i]));
        }
        HEIGHT[STRIPS] = 1;
    }

    private Ziggurat() {}

    static double sample(Rng random) {
        while (true) {
            long bits = random.nextLong();
            int strip = (int) bits & (STRIPS - 1);
            double x = (bits >> 11) * 0x1p-52 * WIDTH[strip];
            if (Math.abs(x) < WIDTH[strip + 1]) {
                return x;
            }
            if (strip == 0) {
                return Math.copySign(tail(random), x);
            }
            if (HEIGHT[strip] + random.nextDouble() * (HEIGHT[strip + 1] - HEIGHT[strip]) < density(x)) {
                return x;
            }
        }
    }

    private static double tail(Rng random) {
        while (true) {
            double x = -StrictMath.log(1 - random.nextDouble()) / TAIL;
            if (-2 * StrictMath.log(1 - random.nextDouble()) > x * x) {
                return TAIL + x;
            }
        }
    }

    private static double density(double x) {
        return StrictMath.exp(-x * x / 2);
    }
}

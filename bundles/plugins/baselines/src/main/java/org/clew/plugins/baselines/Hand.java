package org.clew.plugins.baselines;

/** The side on which a follower keeps the wall. */
enum Hand {
    RIGHT("right", "left", 1),
    LEFT("left", "right", -1);

    final String side;
    final String otherSide;

    /** Quarter turns clockwise toward this side. */
    final int quarters;

    Hand(String side, String otherSide, int quarters) {
        this.side = side;
        this.otherSide = otherSide;
        this.quarters = quarters;
    }
}

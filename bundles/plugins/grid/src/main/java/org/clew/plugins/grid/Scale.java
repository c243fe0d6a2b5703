package org.clew.plugins.grid;

/** The units of the inputs (Němeček 2021, section 2.3.3). */
enum Scale {
    NORMALISED(1),
    RAW(180);

    /** The input for a half turn. */
    final float halfTurn;

    Scale(float halfTurn) {
        this.halfTurn = halfTurn;
    }
}

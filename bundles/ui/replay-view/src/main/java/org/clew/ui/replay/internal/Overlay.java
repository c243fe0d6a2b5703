package org.clew.ui.replay.internal;

import org.clew.ui.view.Site;

/** What can be drawn beside the agents. */
enum Overlay {
    TRAIL("Trail", 't'),
    HEAT("Visit Heat Map", 'h'),
    RAYS("Sensor Rays", 'r'),
    SHORTEST("Shortest Path", 'p');

    final String label;
    final char key;

    Overlay(String label, char key) {
        this.label = label;
        this.key = key;
    }

    boolean isShown(Site site) {
        return site.recall(name()).map(Boolean::parseBoolean).orElse(this == TRAIL || this == RAYS);
    }

    void toggle(Site site) {
        site.remember(name(), Boolean.toString(!isShown(site)));
    }
}

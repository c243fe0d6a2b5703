package org.clew.plugins.robot;

import org.clew.api.world.Rules;

/** What all attempts of a {@link Heat} share. */
record Course(RobotWorld world, Rules rules, Fleet fleet, Terrain terrain) {}

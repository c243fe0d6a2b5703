package org.clew.plugins.neat;

import org.clew.api.Param;

/** Who breeds, and how two parents are mixed. */
public record Mating(
        @Param(value = "The share of a species, best first, that may breed.", defaultValue = "0.4", min = 0, max = 1)
        double parents,

        @Param(value = "The chance that a child has one parent only.", defaultValue = "0.3", min = 0, max = 1)
        double mutateOnly,

        @Param(value = "The chance that the mate is from any species.", defaultValue = "0.001", min = 0, max = 1)
        double otherSpecies,

        @Param(
                value = "The chance that shared weights are averaged, not picked.",
                defaultValue = "0.4",
                min = 0,
                max = 1)
        double average,

        @Param(value = "The chance that a child of two is not mutated.", defaultValue = "0.2", min = 0, max = 1)
        double mateOnly) {}

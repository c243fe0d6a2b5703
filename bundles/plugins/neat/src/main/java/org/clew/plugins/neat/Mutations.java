package org.clew.plugins.neat;

import org.clew.api.Param;

/** How a child is mutated: it gains a node, or else a link, or else its links change. */
public record Mutations(
        @Param(value = "The chance that a link is split by a new node.", defaultValue = "0.005", min = 0, max = 1)
        double addNode,

        @Param(value = "Otherwise, the chance of a new link.", defaultValue = "0.1", min = 0, max = 1)
        double addLink,

        @Param(value = "The chance that a new link closes a loop.", defaultValue = "0.2", min = 0, max = 1)
        double recurrent,

        @Param(value = "With neither, the chance that all weights change.", defaultValue = "0.6", min = 0, max = 1)
        double weights,

        @Param(value = "With neither, the chance that a link is switched.", defaultValue = "0.1", min = 0, max = 1)
        double toggle,

        @Param(
                value = "With neither, the chance that a link is enabled again.",
                defaultValue = "0.05",
                min = 0,
                max = 1)
        double reenable,

        @Param(value = "The greatest change of a weight; noise is uniform.", defaultValue = "0.8", min = 0, max = 1000)
        double noise,

        @Param(value = "The chance that the noise replaces a weight.", defaultValue = "0", min = 0, max = 1)
        double replace,

        @Param(value = "How far from 0 a changed weight may be.", defaultValue = "3", min = 0, max = Link.MAX_WEIGHT)
        double limit) {}

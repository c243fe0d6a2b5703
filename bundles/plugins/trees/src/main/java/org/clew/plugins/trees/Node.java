package org.clew.plugins.trees;

import java.util.List;

/** A subtree. Its nodes are numbered from 0 in pre-order: a test, all of its low side, then all of its high side. */
sealed interface Node {
    int size();

    default int leaves() {
        return size() / 2 + 1;
    }

    /** The most tests on any way down. */
    int depth();

    Node at(int index);

    /** A copy with one subtree replaced. All else is shared. */
    Node with(int index, Node subtree);

    /** The world's outputs; where they stand for actions, 1 for the chosen one and 0 for the others. */
    record Leaf(List<Float> outputs) implements Node {
        @Override
        public int size() {
            return 1;
        }

        @Override
        public int depth() {
            return 0;
        }

        @Override
        public Node at(int index) {
            return this;
        }

        @Override
        public Node with(int index, Node subtree) {
            return subtree;
        }
    }

    /** Goes to the high side if the input is above the threshold. */
    record Split(int input, float threshold, Node low, Node high, int size, int depth) implements Node {

        Split(int input, float threshold, Node low, Node high) {
            this(input, threshold, low, high, 1 + low.size() + high.size(), 1 + Math.max(low.depth(), high.depth()));
        }

        @Override
        public Node at(int index) {
            if (index == 0) {
                return this;
            }
            return index <= low.size() ? low.at(index - 1) : high.at(index - 1 - low.size());
        }

        @Override
        public Node with(int index, Node subtree) {
            if (index == 0) {
                return subtree;
            }
            return index <= low.size()
                    ? new Split(input, threshold, low.with(index - 1, subtree), high)
                    : new Split(input, threshold, low, high.with(index - 1 - low.size(), subtree));
        }
    }
}

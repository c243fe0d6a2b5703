package org.clew.plugins.genetic;

/**
 * How each child of a generation came about.
 *
 * @param parent the index of the parent that it takes after
 */
record Pedigree(int[] parent, boolean[] crossed, boolean[] mutated) {
    static Pedigree blank(int children) {
        return new Pedigree(new int[children], new boolean[children], new boolean[children]);
    }
}

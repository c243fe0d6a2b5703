package org.clew.plugins.formats;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.clew.api.BadInputException;
import org.clew.api.maze.CellMaze;
import org.clew.plugins.formats.Blocks.Block;

/** The pixels of an image as blocks. */
final class Pixels {
    static final int BLACK = 0xFF000000;
    static final int WHITE = 0xFFFFFFFF;
    static final int START = 0xFF00FF00;
    static final int GOAL = 0xFFFF0000;

    private static final int MAX_COLOURS = 256;

    private final int width;
    private final int height;
    private final int[] colours;
    private final Map<Integer, int[]> counts = new TreeMap<>();

    Pixels(BufferedImage image) {
        width = image.getWidth();
        height = image.getHeight();
        colours = image.getRGB(0, 0, width, height, null, 0, width);
        for (int i = 0; i < colours.length; i++) {
            colours[i] = colours[i] >>> 24 == 0 ? 0 : colours[i];
            if (counts.size() <= MAX_COLOURS) {
                counts.computeIfAbsent(colours[i], _ -> new int[1])[0]++;
            }
        }
    }

    /** Walls, passages and the two marks need four colours; photographs and smooth drawings have more. */
    boolean hasFewColours() {
        return counts.size() <= 4;
    }

    /**
     * The wall is one of the two commonest colours. With a margin the image's edge does not say which, so the one
     * whose own border has a way in, and is otherwise the more closed, is taken.
     */
    CellMaze toMaze() {
        List<Integer> common = counts.entrySet().stream()
                .sorted(Comparator.comparingInt(count -> -count.getValue()[0]))
                .limit(2)
                .map(Map.Entry::getKey)
                .toList();
        boolean marked = counts.containsKey(GOAL)
                && Arrays.stream(colours).filter(colour -> colour == START).count() == 1;
        return common.stream()
                .map(wall -> blocks(wall, marked))
                .min(Comparator.comparingInt(blocks -> doubt(blocks, marked)))
                .orElseThrow()
                .toMaze();
    }

    private static int doubt(Blocks blocks, boolean marked) {
        int gaps = blocks.gaps().length;
        if (blocks.isLattice() && (marked || gaps == 2)) {
            return -2;
        }
        if (gaps == 0) {
            return marked ? 0 : 3;
        }
        return gaps == 2 ? -1 : gaps;
    }

    private Blocks blocks(int wall, boolean marked) {
        Blocks.Source source = new Blocks.Source() {
            @Override
            public Block at(int x, int y) {
                int colour = colours[y * width + x];
                if (marked && (colour == START || colour == GOAL)) {
                    return colour == START ? Block.START : Block.GOAL;
                }
                return colour == wall ? Block.WALL : Block.OPEN;
            }

            @Override
            public BadInputException fault(int x, int y, String message) {
                return new BadInputException("pixel (" + x + ", " + y + "): " + message);
            }
        };
        return new Blocks(source, width, height);
    }
}

package org.clew.engine.pictures;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.clew.api.BadInputException;
import org.clew.api.maze.Carving;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Point;
import org.clew.api.maze.Size;
import org.clew.api.world.Frame;
import org.clew.api.world.Outcome;
import org.clew.api.world.Trace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MazePictureTest {
    /** A U from the top left to the top middle, beside a solid column. */
    private static MazePicture picture() {
        Carving carving = new Carving(new Size(3, 2));
        carving.open(0, Heading.DOWN);
        carving.open(3, Heading.RIGHT);
        carving.open(4, Heading.UP);
        List<Frame> frames = Stream.of(new Point(0.5f, 0.5f), new Point(0.5f, 0.5f), new Point(0.5f, 1.5f))
                .map(place -> new Frame(place, 0, List.of(), new float[0], new float[0]))
                .toList();
        Trace trace = new Trace(new Outcome(false, 2, 2, 2, 1, 2, new float[0]), frames);
        return new MazePicture(carving.toMaze(0, 1)).withPath(trace).withShortestPath();
    }

    @Test
    void svgJoinsWallsIntoRuns() {
        assertThat(new String(picture().svg(10), UTF_8))
                .contains("width=\"40\" height=\"30\" viewBox=\"-0.5 -0.5 4 3\"")
                .contains("d=\"M0 0L3 0M2 1L3 1M0 2L3 2M0 0L0 2M1 0L1 1M2 0L2 2M3 0L3 2\"")
                .containsPattern("id=\"shortest-path\".*L0.5 1.5L1.5 1.5L1.5 0.5\"")
                .containsPattern("id=\"path\".*M0.5 0.5L0.5 1.5\"");
    }

    @ParameterizedTest
    @CsvSource({
        "0.5, 0.5, 009E73",
        "1.5, 0.5, D55E00",
        "1, 0.5, 22272E",
        "2.5, 1.5, 22272E",
        "0.5, 1, 0072B2",
        "1.5, 1, F7E8A0",
        "1, 1.85, FFFFFF"
    })
    void pngShowsEachThingInItsPlace(double x, double y, String colour) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(picture().png(40)));
        assertThat(image.getRGB((int) (40 * x + 20), (int) (40 * y + 20)) & 0xFFFFFF)
                .isEqualTo(Integer.parseInt(colour, 16));
    }

    @Test
    void aHugePngIsRefused() {
        assertThatThrownBy(() -> picture().png(100_000))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("SVG");
    }
}

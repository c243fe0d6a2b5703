package org.clew.ui.population.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.api.maze.Point;
import org.clew.engine.analysis.figure.Figure;
import org.clew.engine.analysis.figure.FitnessMaps;
import org.clew.engine.analysis.figure.PopulationCharts;
import org.clew.engine.pictures.Landmarks;
import org.clew.engine.replay.Course;
import org.clew.engine.replay.RunReader;
import org.clew.engine.store.ArchivePlaces;
import org.clew.engine.store.StoredRun;

/**
 * All that the view shows of a run.
 *
 * @param note why the archive cannot be shown; empty if it can, or there is none
 */
record Census(String name, List<Figure> charts, List<Scatter> archive, String note) {

    /** Where the archive's behaviours end in one training maze, oldest first. */
    record Scatter(Landmarks marks, List<Point> places, int behaviours) {}

    static List<Path> files(Path folder) {
        return StoredRun.at(folder)
                .map(run -> List.of(run.historyFile(), run.archiveFile(), run.mapFile()))
                .orElse(List.of());
    }

    static Census of(Path folder, RunReader reader) {
        if (StoredRun.at(folder).isEmpty()) {
            return new Census("This experiment", List.of(), List.of(), "");
        }
        StoredRun run = RunReader.find(folder);
        List<Figure> charts = Stream.<Figure>concat(
                        FitnessMaps.of(run).filter(map -> !map.isEmpty()).stream(),
                        PopulationCharts.of(run.history()).stream())
                .toList();
        try {
            return new Census(
                    RunReader.name(run),
                    charts,
                    run.archive()
                            .map(archive -> scatters(archive, reader.training(run)))
                            .orElse(List.of()),
                    "");
        } catch (BadInputException e) {
            return new Census(RunReader.name(run), charts, List.of(), "The archive cannot be shown. " + e.getMessage());
        }
    }

    private static List<Scatter> scatters(ArchivePlaces archive, Course training) {
        return IntStream.range(0, Math.min(archive.mazes().size(), training.size()))
                .mapToObj(maze ->
                        new Scatter(Landmarks.of(training.get(maze).maze()), archive.in(maze), archive.behaviours()))
                .toList();
    }
}

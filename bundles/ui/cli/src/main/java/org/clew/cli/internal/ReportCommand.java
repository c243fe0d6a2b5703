package org.clew.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.clew.api.BadInputException;
import org.clew.engine.analysis.Average;
import org.clew.engine.analysis.Axis;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.RunFilter;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.figure.Convergence;
import org.clew.engine.analysis.figure.FigureWriter;
import org.clew.engine.analysis.figure.Histories;
import org.clew.engine.analysis.report.Report;
import org.clew.engine.catalog.Names;
import org.clew.engine.store.Disk;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Compares results, in tables and charts.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  clew report results/fifty results/hundred",
            "  clew report results/thesis --out thesis.html",
            "  clew report results/quickstart --charts figures --axis evaluations --average mean"
        })
final class ReportCommand implements Callable<Integer> {
    private final Session session;

    enum Form {
        TEXT,
        CSV,
        MD,
        LATEX,
        HTML
    }

    enum Layout {
        TOGETHER,
        APART
    }

    private static final Map<String, Form> ENDINGS =
            Map.of("csv", Form.CSV, "md", Form.MD, "tex", Form.LATEX, "html", Form.HTML, "htm", Form.HTML);

    @Parameters(
            arity = "1..*",
            paramLabel = "DIR",
            description = "A results folder, a folder of those, or one configuration's or run's folder.")
    List<Path> folders = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text, csv, md, latex or html. Default: by the ending of --out, or else text.")
    @Nullable
    Form form;

    @Option(names = "--out", paramLabel = "FILE", description = "The file to write. Default: standard output.")
    @Nullable
    Path out;

    @Option(
            names = "--charts",
            paramLabel = "DIR",
            description = "Also saves every chart there as SVG and PNG, with its data as CSV.")
    @Nullable
    Path charts;

    @Option(
            names = "--experiments",
            paramLabel = "HOW",
            description =
                    "together, in one comparison, or apart. Default: together if several folders are given, and apart"
                            + " if one holds several.")
    @Nullable
    Layout layout;

    @Option(
            names = "--runs",
            paramLabel = "WHICH",
            description = "all, or successful: those that solve all their training mazes. Default: all, and also the"
                    + " successful ones where runs stop when solved.")
    @Nullable
    RunFilter runs;

    @Option(
            names = "--against",
            paramLabel = "CONFIGURATION",
            description = "Tests each configuration against this one. Default: all pairs.")
    @Nullable
    String against;

    @Option(
            names = "--axis",
            paramLabel = "UNIT",
            description =
                    "simulations, evaluations or generations. Default: simulations, or the budget's unit where runs"
                            + " stop when solved.")
    @Nullable
    Axis axis;

    @Option(names = "--log", description = "Makes that axis logarithmic, which spreads out the start of the runs.")
    boolean logarithmic;

    @Option(
            names = "--average",
            paramLabel = "KIND",
            description =
                    "median, with the quartiles, or mean, with its standard error. Default: median, but mean for the"
                            + " training mazes solved.")
    @Nullable
    Average average;

    @Option(
            names = "--smooth",
            paramLabel = "N",
            description = "The generations in a curve's moving average; 1 is none. Default: about a twentieth of a run,"
                    + " where the training mazes change.")
    @Nullable
    Integer smoothing;

    @Option(
            names = "--curve",
            paramLabel = "COLUMN",
            description = "Also charts this column of history.csv, such as mean-score or species.")
    List<String> curves = new ArrayList<>();

    ReportCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() {
        Options options = new Options(
                Optional.ofNullable(axis),
                Optional.ofNullable(average),
                Optional.ofNullable(smoothing),
                Optional.ofNullable(runs),
                Optional.ofNullable(against),
                curves,
                logarithmic);
        Report report = new Report(read(), options);
        check(report.comparisons());
        Form chosen = form();
        if (chosen == Form.CSV) {
            // The other forms tell of these themselves.
            report.comparisons()
                    .forEach(comparison ->
                            comparison.problems().forEach(problem -> session.note("Warning: " + problem)));
        }
        Optional<FigureWriter> writer =
                chosen == Form.HTML || charts != null ? Optional.of(Comparisons.charts(session)) : Optional.empty();
        String text = switch (chosen) {
            case TEXT -> report.text();
            case CSV -> report.csv();
            case MD -> report.markdown();
            case LATEX -> report.latex();
            case HTML -> report.html(writer.orElseThrow());
        };
        Output.write(session, out, text.getBytes(UTF_8));
        if (out != null) {
            session.note("Wrote " + out + ".");
        }
        if (charts != null) {
            if (writer.orElseThrow().problem().isPresent()) {
                return Cli.FAILED;
            }
            int count = report.saveCharts(charts, writer.orElseThrow());
            session.note("Saved " + Words.count(count, "chart") + " in " + charts + ".");
        }
        return 0;
    }

    private List<Comparison> read() {
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw new BadInputException(folder + (Files.exists(folder) ? " is a file" : " does not exist")
                        + ": give a results folder that 'clew run' wrote");
            }
            if (!Comparison.isComparable(folder)) {
                throw new BadInputException(folder + " holds no results: give a results folder that 'clew run' wrote");
            }
        }
        boolean apart = layout == null
                ? folders.stream()
                                .map(folder -> Disk.reading(folder, folder::toRealPath))
                                .distinct()
                                .count()
                        == 1
                : layout == Layout.APART;
        return apart ? Comparison.ofEach(folders) : List.of(Comparison.of(folders));
    }

    private void check(List<Comparison> comparisons) {
        List<String> labels = comparisons.stream()
                .flatMap(comparison -> comparison.groups().stream())
                .map(Group::label)
                .toList();
        if (against != null && !labels.contains(against)) {
            throw Names.unknown("configuration", against, labels).at("--against");
        }
        for (String curve : curves) {
            List<String> columns = comparisons.stream()
                    .flatMap(comparison ->
                            new Convergence(comparison, Options.DEFAULT, new Histories()).columns().stream())
                    .distinct()
                    .toList();
            if (!columns.contains(curve)) {
                throw Names.unknown("column", curve, columns).at("--curve");
            }
        }
    }

    private Form form() {
        if (form != null) {
            return form;
        }
        Path file = out;
        return ENDINGS.entrySet().stream()
                .filter(ending -> file != null && Output.hasExtension(file, ending.getKey()))
                .map(Map.Entry::getValue)
                .findAny()
                .orElse(Form.TEXT);
    }
}

package org.clew.engine.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.clew.engine.analysis.Fixture.compare;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.engine.analysis.Fixture;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.figure.Figure;
import org.clew.engine.analysis.figure.FigureWriter;
import org.clew.engine.analysis.table.Table;
import org.clew.engine.store.Disk;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.RunState;
import org.clew.engine.store.Status;
import org.clew.engine.store.StoredConfiguration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final String AWKWARD = "=<b>\"é\" & 50% a_b | {x}\\ $1 #2 ~^`*[ř] 迷路 α \033[2J\nend";

    private static final FigureWriter CHARTS = new FigureWriter() {
        @Override
        public String svg(Figure figure, String idPrefix) {
            return "<svg id=\"" + idPrefix + "\"/>";
        }

        @Override
        public byte[] png(Figure figure) {
            return new byte[1];
        }
    };

    @TempDir
    Path folder;

    private Report awkward() {
        Manifest.TestSet set = new Manifest.TestSet("../" + AWKWARD, "key", 100, 200);
        new Fixture(folder, AWKWARD)
                .experiment(AWKWARD)
                .tests(set)
                .settings("{'a_b': '<i>'}")
                .repetitions(4)
                .solving(1, 2, 3)
                .run(4)
                .write(Status.now(RunState.FAILED, 0, 0, AWKWARD.repeat(5)));
        new Fixture(folder, "[" + "long-name.".repeat(12))
                .experiment(AWKWARD)
                .tests(set)
                .budget(50)
                .solving(4, 5, 100);
        return Report.of(compare(folder));
    }

    @Test
    void theCsvHasARowForEachRunAndTestSet() {
        StoredConfiguration stored = new Fixture(folder, "two")
                .repetitions(3)
                .tests(new Manifest.TestSet("small", "a", 10, 200), new Manifest.TestSet("large", "b", 20, 800))
                .solving(4);
        Fixture.finish(stored.run(2), 50, List.of());
        new Fixture(folder, "none").tests().solving(0);
        assertThat(Report.of(compare(folder)).csv()).isEqualTo("""
            experiment,configuration,repetition,evaluations,simulations,steps,training_mazes,training_solved,test,\
            mazes,solved,mean_closest,faster,same,slower,state,training_score,prepared_simulations,max_steps,mean_detour
            trial,two,1,1000,3000,50000,100,100,small,10,4,0.75,4,0,6,finished,0.25,0,200,1.5
            trial,two,1,1000,3000,50000,100,100,large,20,4,2,4,0,16,finished,0.25,0,800,1.5
            trial,two,2,1000,3000,50000,100,50,small,10,,,,,,untested,50.25,0,200,
            trial,two,2,1000,3000,50000,100,50,large,20,,,,,,untested,50.25,0,800,
            trial,two,3,,,,,,small,10,,,,,,waiting,,,200,
            trial,two,3,,,,,,large,20,,,,,,waiting,,,800,
            trial,none,1,1000,3000,50000,100,100,,,,,,,,finished,0.25,0,,
            """);
    }

    @Test
    void csvTextIsNeverAFormulaAndNumbersAreNeverText() {
        assertThat(Csv.line(List.of("=1+1", "-x", "@a", "a,\"b\"", -1.5, 1e-7, Double.NaN, true)))
                .isEqualTo("'=1+1,'-x,'@a,\"a,\"\"b\"\"\",-1.5,0.0000001,,true\n");
    }

    @Test
    void aTablesCsvSplitsItsCellsIntoNumbers() {
        new Fixture(folder, "=plain").repetitions(3).solving(10, 10);
        Table table = Fixture.tables(compare(folder), Options.DEFAULT, Table.Kind.TEST)
                .getFirst();
        assertThat(Csv.of(table).lines())
                .satisfiesExactly(
                        header -> assertThat(header)
                                .startsWith(
                                        "Configuration,Runs,Runs: of,Mazes solved: median,Mazes solved: 95% CI: low,"),
                        row -> assertThat(row).isEqualTo("'=plain,2,3,10,10,10,10,0,10,11.25,1.5,10"));
        assertThat(Csv.tabbed(table)).contains("\n'=plain\t2/3\t10.0\t");
    }

    @Test
    void textIsAlignedInAnyLocale() {
        new Fixture(folder, "plain").solving(10, 20, 90);
        new Fixture(folder, "né").solving(5);
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(Report.of(compare(folder)).text()).contains("""
                  Configuration  Runs  median        95% CI    mean (sd)   rate  Closest  Detour  Faster
                  plain             3    20.0  [10.0, 90.0]  40.0 (43.6)  40.0%    10.00    1.50   20.0%
                  né                1     5.0                        5.0   5.0%    11.88    1.50    5.0%
                """);
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void textFitsATerminalAndCannotCommandIt() {
        Report report = awkward();
        assertThat((report.text() + report.brief()).lines())
                .allMatch(line -> Terminal.width(line) <= 100)
                .noneMatch(line -> line.chars().anyMatch(Character::isISOControl));
    }

    @Test
    void aTableTooWideForATerminalGoesOnBelow() {
        String many = IntStream.range(0, 20)
                .mapToObj(key -> "'setting-" + key + "': VALUE" + key)
                .collect(Collectors.joining(",", "{", "}"));
        new Fixture(folder, "a").settings(many.replace("VALUE", "70")).solving(1);
        new Fixture(folder, "b").settings(many.replace("VALUE", "80")).solving(1);
        String text = TextTable.of(Fixture.tables(compare(folder), Options.DEFAULT, Table.Kind.DIFFERENCES)
                .getFirst());
        assertThat(text.lines()).allMatch(line -> line.length() <= 100);
        IntStream.range(0, 20).forEach(key -> assertThat(text).contains("setting-" + key, " 80" + key));
    }

    @Test
    void markdownKeepsItsCellsAndItsWords() {
        String markdown = awkward().markdown();
        assertThat(markdown).contains("=\\<b\\>\"é\" \\& 50% a\\_b \\| {x}\\\\ \\$1");
        for (String block : markdown.split("\n\n", -1)) {
            if (block.startsWith("|")) {
                assertThat(block.lines()
                                .map(row -> row.replaceAll("\\\\.", "").replaceAll("[^|]", ""))
                                .distinct())
                        .hasSize(1);
            }
        }
    }

    @Test
    void htmlKeepsNamesAsTextAndLoadsNothing() {
        String html = awkward().html(CHARTS);
        assertThat(html)
                .contains("=&lt;b&gt;&quot;é&quot; &amp; 50%", "<svg id=\"figure0-\"/>", "<svg id=\"figure1-\"/>")
                .doesNotContain("<b>", "<i>", "src=", "http");
    }

    @Test
    void chartsAreSavedInsideTheirFolder(@TempDir Path elsewhere) throws IOException {
        int count = awkward().saveCharts(elsewhere.resolve("charts"), CHARTS);
        assertThat(count).isPositive();
        assertThat(Disk.list(elsewhere)).containsExactly(elsewhere.resolve("charts"));
        assertThat(Disk.list(elsewhere.resolve("charts"))).hasSize(3 * count).allMatch(Files::isRegularFile);
    }

    @Test
    void latexEscapesEverySpecialCharacter() {
        assertThat(awkward().latex())
                .contains("\\textless{}b\\textgreater{}\\textquotedbl{}é\\textquotedbl{} \\& 50\\% a\\_b \\textbar{}"
                        + " \\{x\\}\\textbackslash{} \\$1 \\#2");
    }

    @Test
    void latexCompiles(@TempDir Path scratch) throws IOException, InterruptedException {
        assumeTrue(Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(bin -> Files.isExecutable(Path.of(bin, "pdflatex"))));
        Files.writeString(scratch.resolve("report.tex"), awkward().latex());
        Process latex = new ProcessBuilder("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "report.tex")
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .start();
        String log = new String(latex.getInputStream().readAllBytes(), UTF_8);
        assertThat(latex.waitFor()).as(log).isZero();
        assertThat(scratch.resolve("report.pdf")).isNotEmptyFile();
    }

    @Test
    void resultsWithNoFinishedRunStillGiveEveryForm() {
        new Fixture(folder, "plain").repetitions(2).write();
        Report report = Report.of(compare(folder));
        assertThat(List.of(
                        report.brief(),
                        report.text(),
                        report.csv(),
                        report.markdown(),
                        report.latex(),
                        report.html(CHARTS)))
                .allSatisfy(form -> assertThat(form).contains("waiting").doesNotContain("NaN"));
    }
}

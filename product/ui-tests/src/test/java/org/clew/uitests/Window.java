package org.clew.uitests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.clew.uitests.Widget.Spot;

/** A running workbench, driven as a user drives it. Every method that looks for a widget waits for it. */
final class Window implements AutoCloseable {
    private static final int DRAG_STEPS = 8;
    private static final Duration CLOSING = Duration.ofSeconds(10);

    private final Screen screen;
    private final Process process;
    private final Path console;

    Window(Screen screen, ProcessBuilder command, Path console) throws IOException {
        this.screen = screen;
        this.console = console;
        process = command.redirectError(console.toFile()).start();
        find(Widget.of("Shell", "").and(Widget::selected));
    }

    /** Puts a question to the probe. */
    List<String> ask(String question) {
        try {
            process.outputWriter(UTF_8).append(question).append('\n').flush();
            List<String> answer = new ArrayList<>();
            for (String line = process.inputReader(UTF_8).readLine();
                    !"".equals(line);
                    line = process.inputReader(UTF_8).readLine()) {
                if (line == null) {
                    throw new IOException("no answer");
                }
                answer.add(line);
            }
            return answer;
        } catch (IOException e) {
            throw new AssertionError("The workbench has ended. It said: " + console(), e);
        }
    }

    /** What is on the screen now, with no waiting. */
    List<Widget> all(Predicate<Widget> wanted) {
        return ask("widgets").stream().map(Widget::parse).filter(wanted).toList();
    }

    Widget find(Predicate<Widget> wanted) {
        return Await.value(
                () -> all(wanted).stream().findFirst(),
                () -> "No such widget among:\n"
                        + all(widget -> !widget.text().isEmpty()).stream()
                                .map(Widget::toString)
                                .collect(Collectors.joining("\n"))
                        + "\n" + console());
    }

    void awaitGone(Predicate<Widget> unwanted) {
        Await.value(() -> Optional.of(all(unwanted)).filter(List::isEmpty), () -> "Still there: " + all(unwanted));
    }

    /** Clicks a widget once it is enabled and has stopped moving. */
    void click(Predicate<Widget> wanted) {
        click(settled(wanted).middle());
    }

    /** Replaces a field's text. A message above the field may move it from under the first click. */
    void fill(Predicate<Widget> field, String text) {
        Await.until("the field has the focus", () -> {
            click(field);
            return !all(field.and(Widget::selected)).isEmpty();
        });
        press("ctrl+a");
        type(text);
    }

    void click(Spot spot) {
        screen.xdotool("mousemove", spot.x(), spot.y(), "click", 1);
    }

    void doubleClick(Predicate<Widget> wanted) {
        Spot spot = settled(wanted).middle();
        screen.xdotool("mousemove", spot.x(), spot.y(), "click", "--repeat", 2, "--delay", 30, 1);
    }

    Widget settled(Predicate<Widget> wanted) {
        return Await.value(
                () -> {
                    Widget first = find(wanted.and(Widget::enabled));
                    return all(wanted.and(Widget::enabled)).stream()
                            .limit(1)
                            .filter(again -> again.middle().equals(first.middle()))
                            .findFirst();
                },
                () -> "It keeps moving: " + all(wanted));
    }

    /** Drags in steps, each of which the window has seen before the next. */
    void drag(Spot from, Spot to) {
        drag(from, to, () -> true);
    }

    /**
     * Drags, and drops once the window shows that it is ready. GTK gives a drag half a second to begin, which a busy
     * machine can miss; the drag is then called off and made again.
     */
    void drag(Spot from, Spot to, BooleanSupplier ready) {
        Await.until("the drop is accepted", () -> {
            screen.xdotool("mousemove", from.x(), from.y(), "mousedown", 1);
            for (int step = 1; step <= DRAG_STEPS; step++) {
                screen.xdotool(
                        "sleep",
                        0.1,
                        "mousemove",
                        from.x() + (to.x() - from.x()) * step / DRAG_STEPS,
                        from.y() + (to.y() - from.y()) * step / DRAG_STEPS);
                ask("widgets");
            }
            boolean isReady = ready.getAsBoolean();
            for (int stir = 0; stir < DRAG_STEPS && !isReady; stir++) {
                screen.xdotool("mousemove", to.x() + 1, to.y(), "sleep", 0.1, "mousemove", to.x(), to.y());
                isReady = ready.getAsBoolean();
            }
            if (!isReady) {
                press("Escape");
            }
            screen.xdotool("sleep", 0.1, "mouseup", 1);
            return isReady;
        });
    }

    /** Presses keys by xdotool's names, such as {@code ctrl+s} or {@code Return}. */
    void press(String... keys) {
        for (String key : keys) {
            screen.xdotool("key", key);
        }
    }

    void type(String text) {
        screen.xdotool("type", "--", text);
    }

    /** Chooses from the menu bar, by keyboard. */
    void menu(String title, String item) {
        press("alt+" + title.substring(0, 1).toLowerCase(Locale.ROOT));
        choose(item);
    }

    /** Chooses from the menu that is open or about to open, by keyboard. */
    void choose(String item) {
        Predicate<Widget> armed = Widget.of("MenuItem", "").and(Widget::selected);
        while (!find(Widget.of("MenuItem", item).and(Widget::enabled)).selected()) {
            List<Widget> before = all(armed);
            if (before.stream().noneMatch(Widget.of("MenuItem", item))) {
                press("Down");
                Await.until("the menu moves on", () -> !all(armed).equals(before));
            }
        }
        press("Return");
        awaitGone(Widget.of("MenuItem", ""));
    }

    /** Answers a native file dialog, which the probe cannot see into. */
    void chooseFile(String dialogTitle, Path file) {
        BooleanSupplier isOpen =
                () -> screen.xdotool("getactivewindow", "getwindowname").equals(dialogTitle);
        Await.until("the dialog opens", isOpen);
        press("ctrl+l", "ctrl+a");
        type(file.toString());
        // The dialog ignores the key while it is still looking the name up. But a second one, pressed while the dialog
        // is closing, reaches the window below.
        Await.until("the dialog closes", () -> {
            screen.xdotool("sleep", 0.4, "key", "Return");
            return Await.within(CLOSING, () -> !isOpen.getAsBoolean());
        });
        find(Widget.of("Shell", "").and(Widget::selected));
    }

    /** Quits from the menu, and checks that nothing went wrong along the way. */
    void quit() {
        assertThat(all(Widget.of("Canvas", "").and(line -> line.text().matches(".*\\d+ problems?"))))
                .isEmpty();
        press("ctrl+q");
        awaitExit();
    }

    void awaitExit() {
        Await.until("the workbench ends", () -> !process.isAlive());
        assertThat(console()).isEmpty();
        assertThat(process.exitValue()).isZero();
    }

    private String console() {
        try {
            return Files.readString(console);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroy();
        process.onExit().join();
    }
}

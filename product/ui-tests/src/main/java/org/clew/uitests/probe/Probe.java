package org.clew.uitests.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.List;
import java.util.stream.Collectors;
import org.clew.ui.view.Contribution;
import org.clew.ui.view.MainWindow;
import org.eclipse.swt.widgets.Display;
import org.osgi.service.component.annotations.Component;

/**
 * Answers the tests' questions, one a line on standard input, with lines on standard output that end in an empty one.
 * It only looks: the tests act through the X server, as a user does. It is no part of the product.
 */
@Component
public final class Probe implements Contribution {

    @Override
    public void start(MainWindow window) {
        Display display = window.shell().getDisplay();
        Census census = new Census(display);
        Pulse pulse = new Pulse(display);
        Thread.ofPlatform()
                .name("probe")
                .daemon()
                .start(() -> new BufferedReader(new InputStreamReader(System.in, UTF_8))
                        .lines()
                        .forEach(question -> {
                            List<String> answer = display.syncCall(() -> switch (question) {
                                case "widgets" -> census.take();
                                case "pulse" -> List.of(pulse.read());
                                case "handles" -> List.of(Handles.count(display));
                                default -> List.of("Unknown question: " + question);
                            });
                            System.out.println(
                                    answer.stream().map(line -> line + "\n").collect(Collectors.joining()));
                        }));
    }
}

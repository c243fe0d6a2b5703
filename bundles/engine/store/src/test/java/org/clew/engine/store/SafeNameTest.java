package org.clew.engine.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SafeNameTest {

    @ParameterizedTest
    @CsvSource({"niching, niching", "best-niche sd=0.5, best-niche_sd=0.5", "population=20, population=20"})
    void plainNamesStayAsTheyAre(String name, String file) {
        assertThat(SafeName.of(name)).isEqualTo(file);
    }

    @Test
    void anyNameBecomesOneSafeFileOfItsOwn() {
        List<String> pieces = List.of(
                "a",
                "A",
                "1",
                ".",
                "..",
                "/",
                "\\",
                " ",
                "_",
                "+",
                "=",
                "-",
                "é",
                "迷",
                "\"",
                "<",
                "%",
                ":",
                "\0",
                "\n",
                "con",
                "status.json",
                "x".repeat(90));
        Rng random = Rng.of(1);
        Map<String, String> names = new HashMap<>();
        for (int i = 0; i < 20_000; i++) {
            String name = Stream.generate(() -> random.pick(pieces))
                    .limit(random.nextInt(5))
                    .collect(Collectors.joining());
            String file = SafeName.of(name);
            assertThat(file).matches("[a-z0-9+][a-z0-9=_.+-]{0,99}").doesNotMatch("con|.*\\.|status.json");
            assertThat(names.computeIfAbsent(file, _ -> name)).isEqualTo(name);
        }
    }
}

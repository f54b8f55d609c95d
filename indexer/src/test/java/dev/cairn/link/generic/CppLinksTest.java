package dev.cairn.link.generic;

import static dev.cairn.link.generic.LinkFixture.check;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CppLinksTest {
    @Test
    void aStaticFunctionIsOnlyItsOwnFiles() {
        String files = """
                === a.c
                static int probe(void) { return 0; }
                int first(void) { return probe(); }
                === b.c
                int second(void) { return probe(); }
                === far/c.c
                int probe(void) { return 1; }
                """;

        assertThat(LinkFixture.calls(files + namesakes("static int probe(void) { return 2; }")))
                .isEqualTo(LinkFixture.calls(files))
                .hasSize(2);
        assertThat(LinkFixture.extract("a.c", "static int probe(void) { return 0; }")
                        .facts()
                        .keys())
                .isEmpty();
    }

    @Test
    void ofVeryManyNamesakesTheNearestIsMeant() {
        String files = """
                === zone/run.c
                int run(void) { return probe(); }
                === zone/util/probe.c
                int probe(void) { return 1; }
                """;

        assertThat(LinkFixture.calls(files + namesakes("int probe(void) { return 2; }")))
                .isEqualTo(LinkFixture.calls(files))
                .hasSize(1);
    }

    private static String namesakes(String text) {
        return IntStream.range(0, 150)
                .mapToObj(number -> "=== driver%d.c\n%s\n".formatted(number, text))
                .collect(Collectors.joining());
    }

    @Test
    void everyFormOfDeclarationCallsTheConstructor() {
        check("Valve.Valve", """
            === a.cpp
            class Valve { public: Valve(int size = 0) {} };
            void run(int size) {
                Valve a(3); <-
                Valve b{3}; <-
                Valve c; <-
                Valve d(size); <-
                auto e = Valve{3}; <-
                Valve *pointer;
                Valve &reference = a;
            }
            """);
    }
}

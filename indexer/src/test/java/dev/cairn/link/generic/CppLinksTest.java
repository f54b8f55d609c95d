package dev.cairn.link.generic;

import static dev.cairn.link.generic.LinkFixture.check;

import org.junit.jupiter.api.Test;

/** Declaring an object calls its constructor. */
class CppLinksTest {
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

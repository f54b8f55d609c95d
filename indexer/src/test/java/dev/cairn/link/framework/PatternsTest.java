package dev.cairn.link.framework;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PatternsTest {
    @Test
    void everySpellingBecomesBraces() {
        assertThat(Patterns.ofBraces("/{id:int}/{code:[a-z]{2}}/{page=1}/{n:int?}/{?}/{**rest}"))
                .isEqualTo("/{id}/{code}/{page?}/{n?}/{?}/{*rest}");
        assertThat(Patterns.ofBraces("/{a...}/{b:path}/**")).isEqualTo("/{*a}/{*b}/{*}");
        assertThat(Patterns.ofColons("/:id(\\d+)/:tab?/a:b/*rest")).isEqualTo("/{id}/{tab?}/a:b/{*rest}");
        assertThat(Patterns.ofAngles("/<id>/<int:n>/<path:rest>")).isEqualTo("/{id}/{n}/{*rest}");
    }
}

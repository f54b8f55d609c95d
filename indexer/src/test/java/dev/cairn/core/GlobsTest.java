package dev.cairn.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GlobsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *.[ch]                  | src/a.h                      | src/a.o
            *.{js,ts}               | src/a.ts                     | src/a.rs
            app/[id]                | app/[id]/page.tsx            | app/home/page.tsx
            [2024-01] notes/*.md    | [2024-01] notes/a.md         | [2024-01] notes/a.txt
            [2024-01] notes/        | old/[2024-01] notes/a.md     | old/2 notes/a.md
            Why? [dQw4-0x].mp4      | talks/Why? [dQw4-0x].mp4     | talks/Why? d.mp4
            [draft.md               | docs/[draft.md               | docs/draft.md
            \\[2024-01]*.md         | docs/[2024-01] plan.md       | docs/2 plan.md
            """)
    void matchesOneFileAndNotItsNeighbour(String glob, String matched, String other) {
        Globs globs = new Globs(List.of(glob));

        assertThat(globs.matches(matched)).isTrue();
        assertThat(globs.matches(other)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"*.[ch", "src/**/[z-a]*.py", "*.{js,[ch}"})
    void aBrokenSetBesideAStarIsRefused(String glob) {
        assertThatThrownBy(() -> new Globs(List.of(glob)))
                .isInstanceOf(CairnException.class)
                .hasMessageContainingAll(glob, "`\\[`");
    }

    @Test
    void tooManyAlternativesAreRefused() {
        assertThatThrownBy(() -> new Globs(List.of("{a,b}".repeat(10)))).hasMessageContaining("over 1000 alternatives");
    }
}

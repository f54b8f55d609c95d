package dev.cairn.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.CairnException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            app/(shop)/[id]         | app/(shop)/[id]/page.tsx     | app/(shop)/i/page.tsx
            app/[id]/**             | app/[id]/edit/page.tsx       | app/d/page.tsx
            **/[id]/*.[jt]sx        | app/[id]/page.tsx            | app/i/page.tsx
            app/[[...all]]/*.tsx    | app/[[...all]]/page.tsx      | app/a]/page.tsx
            pages/[slug].*          | pages/[slug].tsx             | pages/s.tsx
            docs/{a,b}/*.md         | docs/{a,b}/x.md              | docs/a/x.md
            """)
    void aNameThatExistsIsLiteral(String glob, String named, String inSet, @TempDir Path root) throws IOException {
        for (String path : List.of(named, inSet)) {
            Files.createDirectories(root.resolve(path).getParent());
            Files.createFile(root.resolve(path));
        }

        for (Globs globs :
                List.of(Globs.under(root, List.of(glob)), Globs.among(() -> Stream.of(named, inSet), List.of(glob)))) {
            assertThat(globs.matches(named)).isTrue();
            assertThat(globs.matches(inSet)).isFalse();
        }
    }

    @Test
    void bracketsAreASetWhereNothingHasThatName() {
        assertThat(Globs.among(() -> Stream.of("app/i/page.tsx"), List.of("app/[id]/**"))
                        .matches("app/i/page.tsx"))
                .isTrue();
    }
}

package dev.cairn.query.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnDocsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            package-info.java | /** Licence */ /** Sends {@link org.acme.Mail}.¶ *¶ * More. */¶package a; | Sends Mail.
            doc.go            | // SPDX: MIT¶¶// Package mail sends.¶//¶// More.¶package mail¶           | Package mail sends.
            __init__.py       | #!/bin/python¶'''Sends.¶¶More.'''                                        | Sends.
            __init__.py       | import os¶def f():¶  '''Not of the package.'''                           | ~~
            lib.rs            | //! # Mail¶//!¶//! Sends.¶use a;                                         | Sends.
            index.ts          | /** Of f. */ f(); /** Sends.¶ * @packageDocumentation */                 | Sends.
            """)
    void aPackagesDocIsItsFirstParagraph(String path, String text, String expected) {
        assertThat(PackageDoc.of(path, text.replace('¶', '\n'))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            <p><a href="x">Docs and more</a><i>Sells socks online.</i></p>         | Sells socks online.
            ---¶title: a b c¶---¶# Shop¶¶[a](a) [b](b) [c](c)¶¶Sells [our](x) `socks` online. | Sells our socks online.
            # Shop¶## Install¶Run the installer first.                             | ~~
            # Shop¶## Install¶Run the installer first.¶## About¶Sells socks online. | Sells socks online.
            """)
    void aReadmeIsIntroducedByProse(String text, String expected) {
        assertThat(new Readme(text.replace('¶', '\n')).introduction()).isEqualTo(expected);
    }

    @Test
    void noTextBreaksTheReaders() {
        List<String> pieces = List.of(
                "/**",
                "*/",
                "//!",
                "// Package a",
                "package ",
                "'''",
                "\n",
                "\n\n",
                "# ",
                "> ",
                "- ",
                "|",
                "[",
                "](",
                "<a ",
                "<!--",
                "{@link ",
                "@file",
                "{",
                "\"",
                "word ",
                ": ",
                "<description>");
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            String text = random.ints(random.nextInt(60), 0, pieces.size())
                    .mapToObj(i -> pieces.get(i).repeat(random.nextInt(20) == 0 ? 2_000 : 1))
                    .collect(Collectors.joining());

            assertThat(new Readme(text).introduction()).as("seed " + seed).doesNotContain("\n");
            for (String path : List.of("a.java", "a.go", "a.py", "a.rs", "a.ts")) {
                assertThat(PackageDoc.of(path, text)).as("seed " + seed).doesNotContain("\n\n");
            }
            for (String path : List.of("package.json", "pom.xml", "Cargo.toml")) {
                assertThat(text).as("seed " + seed).contains(new Manifest(path, text).description());
            }
        }
    }
}

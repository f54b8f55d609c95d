package dev.cairn.format.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.format.Layout;
import dev.cairn.format.Passage;
import dev.cairn.format.document.Documents;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class HtmlTest {
    private static final Documents DOCUMENTS = new Documents();

    private static String visible(String html) {
        Documents.Read read = DOCUMENTS.read("a.html", html);
        return read.extraction().passages().stream()
                .map(passage -> passage.visibleText(read.text()))
                .collect(Collectors.joining("\n"));
    }

    @Test
    void cutsAtHeadingsAndCitesItsOwnLines() {
        assertThat(DOCUMENTS.read("A.HTM", """
                <html><head><title>Guide</title></head>
                <body>
                <section>
                  <h2>Install <a href="#i">¶</a></h2>
                  <p>Run it.</p>
                </section>
                <h3>Linux</h3>
                </body></html>
                """).outline())
                .containsExactly("1-1 Guide", "2-6 Guide > Install", "7-8 Guide > Install > Linux");
    }

    @Test
    void isRankedByWhatAReaderSeesAndTheNamesInItsMarkup() {
        String html = """
                <style>p { color: red }</style><script src="a.js"/>
                <p class="wide box" style="margin: 0">Caf&eacute; <b title="d&eacute;j&agrave;">op</b>ens<br>late <img alt="a cup">
                <input placeholder="Your name" th:field="*{surname}"><script>debounce()</script>
                """;
        assertThat(visible(html)).isEqualTo("Café opens\nlate a cup\nYour name");
        Documents.Read read = DOCUMENTS.read("a.xhtml", html);
        assertThat(read.extraction().passages().get(0).rankedText(read.text()))
                .contains("surname", "debounce", "déjà")
                .doesNotContain("color", "margin", "wide", "img");
    }

    @Test
    void keepsEachValueUnderItsHeading() {
        assertThat(visible("""
                <table><tr><th rowspan=2>Site</th><th colspan=2>Days</th></tr><tr><th>Paid</th><th>Sick</th></tr>
                <tr><td rowspan=2>Oslo</td>
                <td></td><td><p>5</p><p>a|b</p></td></tr><tr><td colspan=2>none</td></tr></table>
                """)).isEqualTo("""
                | Site | Days | Days |
                | Site | Paid | Sick |
                | Oslo | | 5 a\\|b |
                | Oslo | none | |""");
    }

    @Test
    void tellsEachPartOfAPageOnOneLineItsHeadingAndHeader() {
        String html = "<h1>Stock</h1><table><tr><td>Part</td><td>Count</td></tr>"
                + "<tr><td>Bolt</td><td>40</td></tr>".repeat(300) + "</table><h2>End</h2>";
        List<Passage> passages = DOCUMENTS.read("a.html", html).extraction().passages();
        assertThat(passages.subList(1, passages.size() - 1)).isNotEmpty().allSatisfy(passage -> {
            assertThat(passage.heading()).isEqualTo("Stock");
            assertThat(passage.layout().wordsOnly()).isTrue();
            assertThat(passage.layout().tables())
                    .extracting(Layout.Table::header)
                    .containsExactly("| Part | Count |");
        });
        Layout.Markup last = Objects.requireNonNull(
                passages.get(passages.size() - 1).layout().markup());
        assertThat(html.substring(last.start(), last.end())).isEqualTo("<h2>End</h2>");
    }

    @Test
    void honoursADeclaredEncodingUnlessTheFileIsUtf8() {
        String html = "<meta charset=\"windows-1251\"><p>Привет всем</p>";
        for (Charset saved :
                List.of(Charset.forName("windows-1251"), StandardCharsets.UTF_8, StandardCharsets.UTF_16)) {
            assertThat(DOCUMENTS.read("a.html", html.getBytes(saved)).text().text())
                    .isEqualTo(html);
        }
    }

    @Test
    void readsDeepNestingAndStatesItsLimit() {
        assertThat(visible("<div><table><tr><td>".repeat(5_000) + "bottom")).isEqualTo("bottom");
        assertThat(DOCUMENTS.read("a.html", "<b>".repeat(300_001)).problems())
                .singleElement()
                .asString()
                .contains("300,000 tags");
    }

    @Provide
    Arbitrary<String> soup() {
        return Arbitraries.of(("<h1>~</h1>~<h2>~</h2>~<p>~</p>~<table>~<tr>~<td>~<th>~</table>~<b>~</b>~<a href=x>~</a>"
                                + "~<script>~</script>~<!--~-->~\n~\n~ ~word~&amp;~<~{% if %}~<pre>~<td rowspan=3>"
                                + "~<caption>~<img alt=x>~<title>~<select>~<svg>~<![CDATA[x]]>~<template>~"
                                + "long ".repeat(150))
                        .split("~"))
                .list()
                .ofMaxSize(40)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "18", tries = 1_000)
    void putsEveryCharacterOfAnySoupInAPassage(@ForAll("soup") String html) {
        int covered = 0;
        for (Passage passage : DOCUMENTS.read("a.html", html).extraction().passages()) {
            Layout.Markup markup = Objects.requireNonNull(passage.layout().markup());
            assertThat(markup.start()).isLessThanOrEqualTo(covered);
            assertThat(markup.pieces())
                    .allSatisfy(piece -> assertThat(piece.line()).isBetween(passage.startLine(), passage.endLine()));
            covered = markup.end();
        }
        assertThat(html.substring(covered)).isBlank();
    }
}

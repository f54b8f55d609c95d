package dev.cairn.format.office;

import static dev.cairn.format.office.OfficeFiles.epub;
import static dev.cairn.format.office.OfficeFiles.openDocument;
import static dev.cairn.format.office.OfficeFiles.read;
import static dev.cairn.format.office.OfficeFiles.resource;
import static dev.cairn.format.office.OfficeFiles.text;
import static dev.cairn.format.office.OfficeFiles.utf8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.format.document.Documents;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The text documents other than DOCX. */
class TextDocumentsTest {
    @Test
    void readsOpenDocumentText() {
        String styles = """
                <text:list-style style:name='L'>
                <text:list-level-style-number text:level='1' style:num-format='1' style:num-suffix='.' text:start-value='3'/>
                <text:list-level-style-number text:level='2' style:num-format='a' style:num-suffix=')' text:display-levels='2'/>
                </text:list-style>""";
        String body = """
                <text:tracked-changes><text:changed-region><text:deletion><text:p>Gone</text:p></text:deletion></text:changed-region></text:tracked-changes>
                <text:h text:outline-level='2'>Works</text:h>
                <text:p>The break<drawing:frame><drawing:text-box><text:p>Wear a vest</text:p></drawing:text-box></drawing:frame>water\
                <text:note><text:note-citation>i</text:note-citation><text:note-body><text:p>Since May</text:p></text:note-body></text:note>\
                 is <text:a xlink:href='https://example.invalid/s'>shut</text:a>.\
                <office:annotation><text:p>Until when?</text:p></office:annotation></text:p>
                <text:list text:style-name='L'><text:list-item><text:p>Drain</text:p>
                <text:list><text:list-item><text:p>Slowly</text:p></text:list-item></text:list></text:list-item></text:list>
                <text:list text:style-name='L' text:continue-numbering='true'><text:list-item><text:p>Paint</text:p></text:list-item></text:list>
                <table:table><table:table-row><table:table-cell><text:p>Room</text:p></table:table-cell>
                <table:table-cell><text:p>Day</text:p></table:table-cell><table:table-cell><text:p>Night</text:p></table:table-cell></table:table-row>
                <table:table-row><table:table-cell table:number-columns-spanned='2'><text:p>Any</text:p></table:table-cell><table:covered-table-cell/>
                <table:table-cell><text:p>120</text:p></table:table-cell></table:table-row></table:table>""";

        assertThat(text("a.odt", openDocument("text", styles, body))).isEqualTo("""
                ## Works
                The breakwater[1] is shut (https://example.invalid/s).
                Wear a vest
                [1] Since May
                Comment: Until when?
                3. Drain
                3.a) Slowly
                4. Paint
                | Room | Day | Night |
                |-|-|-|
                | Any | | 120 |
                """);
    }

    @Test
    void readsRichText() {
        String rtf = """
                {\\rtf1\\ansi\\ansicpg1252{\\stylesheet{\\s2\\b heading 2;}}
                \\pard\\s2 Reuni\\'e3o\\par
                \\pard Costs {\\deleted nine}ten{\\*\\footnote\\pard Since May\\par}, or \\{x\\} in C:\\\\cell.\\par
                {\\listtext\\pard 1.\\tab}\\pard\\ls1 Drain\\par
                \\trowd\\cellx1000\\cellx2000\\cellx3000\\pard\\intbl Room\\cell Day\\cell Night\\cell\\row
                \\trowd\\cellx1000\\cellx2000\\cellx3000\\pard\\intbl Blue\\par attic\\cell\\cell 90\\cell\\row
                \\trowd\\cellx2000\\cellx3000\\pard\\intbl Any\\cell 120\\cell\\row
                \\pard After\\par}""";

        assertThat(text("a.rtf", utf8(rtf))).isEqualTo("""
                ## Reunião
                Costs ten[1], or {x} in C:\\cell.
                [1] Since May
                1. Drain
                | Room | Day | Night |
                |-|-|-|
                | Blue attic | | 90 |
                | Any | | 120 |
                After
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\\rtf1\\ansi Caf\\'e9}",
                "{\\rtf1{\\fonttbl{\\f0 Times;}}{\\b Caf\\u233?}}",
                "{\\pard Caf\\'e9\\par}"
            })
    void readsRichTextAsScriptsWriteIt(String rtf) {
        assertThat(text("a.rtf", utf8(rtf))).isEqualTo("Café\n");
    }

    @Test
    void readsWordsOlderFormat() {
        assertThat(text("a.doc", resource("rates.doc"))).isEqualTo("""
                # Rates
                Booked by the night in São Paulo.
                | Room | Day | Night |
                |-|-|-|
                | Blue | | 90 |
                | Any | | 120 |
                """);
    }

    @Test
    void readsABookByChapter() {
        Documents.Read read = read(
                "a.epub",
                epub(
                        "<head><title/></head><body><h1>Tides</h1><p>High&nbsp;water &amp; low.</p><ol start='2'><li><p>Wait</p></li></ol></body>",
                        "<head><title>Thanks</title><style>p {}</style></head><body><p>To the pilots.</p></body>"));

        assertThat(read.text().text()).isEqualTo("# Tides\nHigh water & low.\n2. Wait\n# Thanks\nTo the pilots.\n");
        assertThat(read.outline()).containsExactly("1-3 Tides", "4-5 Thanks");
    }
}

package dev.cairn.format.office;

import static dev.cairn.format.office.OfficeFiles.RELATION;
import static dev.cairn.format.office.OfficeFiles.docx;
import static dev.cairn.format.office.OfficeFiles.paragraph;
import static dev.cairn.format.office.OfficeFiles.read;
import static dev.cairn.format.office.OfficeFiles.run;
import static dev.cairn.format.office.OfficeFiles.strict;
import static dev.cairn.format.office.OfficeFiles.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.format.document.Documents;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DocxTest {
    private static String styled(String style, String words) {
        return "<w:p><w:pPr><w:pStyle w:val='%s'/></w:pPr>%s</w:p>".formatted(style, run(words));
    }

    private static String cell(String properties, String words) {
        return "<w:tc><w:tcPr>%s</w:tcPr>%s</w:tc>".formatted(properties, paragraph(words));
    }

    @Test
    void splitsByHeadingsOfAnyStyle() {
        String styles = """
                <w:style w:styleId='berschrift2'><w:name w:val='heading 2'/></w:style>
                <w:style w:styleId='Own'><w:name w:val='Own'/><w:basedOn w:val='berschrift2'/></w:style>
                <w:style w:styleId='Deep'><w:name w:val='Deep'/><w:pPr><w:outlineLvl w:val='2'/></w:pPr></w:style>""";
        Documents.Read read = read(
                "a.DOCX",
                docx(
                        styled("Heading1", "Policy")
                                + paragraph("# of days: thirty")
                                + styled("berschrift2", "Rates")
                                + styled("Own", "Fees")
                                + styled("Deep", "Late"),
                        Map.of("styles", styles),
                        ""));

        assertThat(read.text().text()).isEqualTo("# Policy\n # of days: thirty\n## Rates\n## Fees\n### Late\n");
        assertThat(read.outline())
                .containsExactly("1-2 Policy", "3-3 Policy > Rates", "4-4 Policy > Fees", "5-5 Policy > Fees > Late");
    }

    @Test
    void keepsEachValueUnderItsHeading() {
        String table = "<w:tbl><w:tr>" + cell("", "Room") + cell("", "Day") + cell("", "Night") + "</w:tr><w:tr>"
                + cell("<w:gridSpan w:val='2'/>", "Any") + cell("", "120")
                + "</w:tr><w:tr><w:trPr><w:gridBefore w:val='2'/></w:trPr>" + cell("", "90") + "</w:tr></w:tbl>";

        assertThat(text("a.docx", docx(table)))
                .isEqualTo("| Room | Day | Night |\n|-|-|-|\n| Any | | 120 |\n| | | 90 |\n");
    }

    @Test
    void putsNotesCommentsAndTextBoxesAfterTheirParagraph() {
        String box = "<w:txbxContent>" + paragraph("Wear a vest") + "</w:txbxContent>";
        String body = "<w:p>" + run("The break")
                + "<w:r><mc:AlternateContent><mc:Choice>%s</mc:Choice><mc:Fallback>%s</mc:Fallback></mc:AlternateContent></w:r>"
                        .formatted(box, box)
                + run("water") + "<w:r><w:footnoteReference w:id='7'/></w:r>" + run(" is shut.")
                + "<w:r><w:commentReference w:id='0'/></w:r></w:p>";
        Map<String, String> parts = Map.of(
                "footnotes", "<w:footnote w:id='7'>" + paragraph("Since May") + "</w:footnote>",
                "comments", "<w:comment w:id='0' w:author='Ann'>" + paragraph("Until when?") + "</w:comment>");

        assertThat(text("a.docx", docx(body, parts, "")))
                .isEqualTo("The breakwater[1] is shut.\nWear a vest\n[1] Since May\nComment: (Ann) Until when?\n");
    }

    @Test
    void showsTrackedChangesAsAccepted() {
        String body = "<w:p><w:moveFrom><w:ins>" + run("Moved. ") + "</w:ins>" + run("Too. ") + "</w:moveFrom>"
                + run("Costs ")
                + "<w:del><w:r><w:delText>nine</w:delText></w:r></w:del><w:ins>" + run("ten. ") + "</w:ins><w:moveTo>"
                + run("Moved.") + "</w:moveTo></w:p>";

        assertThat(text("a.docx", docx(body))).isEqualTo("Costs ten. Moved.\n");
    }

    @Test
    void numbersAListByItsParagraphsOrItsStyle() {
        Map<String, String> parts = Map.of("numbering", """
                <w:abstractNum w:abstractNumId='0'>
                  <w:lvl w:ilvl='0'><w:start w:val='3'/><w:numFmt w:val='decimal'/><w:lvlText w:val='%1.'/></w:lvl>
                  <w:lvl w:ilvl='1'><w:start w:val='1'/><w:numFmt w:val='lowerLetter'/><w:lvlText w:val='%2)'/></w:lvl>
                </w:abstractNum><w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num>""", "styles", """
                <w:style w:styleId='Step'><w:pPr><w:numPr><w:numId w:val='1'/></w:numPr></w:pPr></w:style>""");
        String inner = "<w:p><w:pPr><w:numPr><w:ilvl w:val='1'/><w:numId w:val='1'/></w:numPr></w:pPr>" + run("Slowly")
                + "</w:p>";

        assertThat(text("a.docx", docx(styled("Step", "Drain") + inner + styled("Step", "Paint"), parts, "")))
                .isEqualTo("3. Drain\na) Slowly\n4. Paint\n");
    }

    @Test
    void showsALinksAddressAnEquationAndAFormsChoice() {
        String body = "<w:p><w:hyperlink r:id='l'>" + run("Tides") + "</w:hyperlink></w:p>" + """
                <w:p><m:oMath><m:r><m:t>E=</m:t></m:r><m:f><m:num><m:sSup><m:e><m:r><m:t>mv</m:t></m:r></m:e>
                <m:sup><m:r><m:t>2</m:t></m:r></m:sup></m:sSup></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath></w:p>
                <w:p><w:r><w:fldChar w:fldCharType='begin'><w:ffData><w:ddList><w:result w:val='1'/>
                <w:listEntry w:val='Monthly'/><w:listEntry w:val='Yearly'/></w:ddList></w:ffData></w:fldChar></w:r></w:p>""";
        String link =
                "<Relationship Id='l' Type='%shyperlink' Target='https://example.invalid/t' TargetMode='External'/>"
                        .formatted(RELATION);

        assertThat(text("a.docx", docx(body, Map.of(), link)))
                .isEqualTo("Tides (https://example.invalid/t)\nE=(mv^2)/2\nYearly\n");
    }

    @Test
    void joinsADropCapAndAParagraphWhoseEndWasDeleted() {
        String body = "<w:p><w:pPr><w:framePr w:dropCap='drop'/></w:pPr>" + run("T")
                + "</w:p><w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>" + run("ides ") + "</w:p><w:p>" + run("shift by ")
                + "<w:r><w:sym w:font='Symbol' w:char='F070'/></w:r></w:p>" + paragraph("Next");

        assertThat(text("a.docx", docx(body))).isEqualTo("Tides shift by π\nNext\n");
    }

    @Test
    void readsTheStrictForm() {
        assertThat(text("a.docx", strict(docx(styled("Heading1", "Policy") + paragraph("Thirty days")))))
                .isEqualTo("# Policy\nThirty days\n");
    }

    @Test
    void wrapsALongParagraphSoThatWindowsCanCutIt() {
        Documents.Read read = read("a.docx", docx(paragraph("The same sentence comes again. ".repeat(10_000))));

        assertThat(read.text().text().lines()).allMatch(line -> line.length() <= 400 && line.endsWith("again."));
        assertThat(read.extraction().passages()).hasSizeGreaterThan(100);
    }
}

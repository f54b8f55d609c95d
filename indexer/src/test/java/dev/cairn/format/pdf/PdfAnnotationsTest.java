package dev.cairn.format.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.format.document.Documents;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PdfAnnotationsTest {
    @TempDir
    Path home;

    /** The second page says "Applicant:" and "Yearly" on lines of their own, and has these annotations. */
    private Documents.Read read(String catalog, String annotations) {
        String pdf = """
                %PDF-1.4
                1 0 obj <</Type/Catalog/Pages 2 0 R CATALOG>> endobj
                2 0 obj <</Type/Pages/Kids[3 0 R 4 0 R]/Count 2/MediaBox[0 0 612 792]
                /Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
                3 0 obj <</Type/Page/Parent 2 0 R>> endobj
                4 0 obj <</Type/Page/Parent 2 0 R/Contents 5 0 R/Annots[ANNOTATIONS]>> endobj
                5 0 obj <</Length 0>> stream
                BT /F 12 Tf 72 700 Td (Applicant:) Tj 0 -100 Td (Yearly) Tj ET
                endstream endobj
                trailer <</Root 1 0 R>>
                %%EOF
                """.replace("CATALOG", catalog).replace("ANNOTATIONS", annotations);
        return new Documents(home, "{}").read("a.pdf", pdf.getBytes(StandardCharsets.ISO_8859_1));
    }

    @Test
    void readsFilledFieldsWithTheirLabelsButNoPassword() {
        Documents.Read read = read("", """
                <</Subtype/Widget/FT/Tx/T(f1_01)/V(Ana Lopes)/Rect[140 695 300 712]>>
                <</Subtype/Widget/FT/Tx/T(f1_02)/TU(Street)/V(Rua Nova 7\\rLisboa)>>
                <</Subtype/Widget/FT/Tx/T(Unfilled)>>
                <</Subtype/Widget/FT/Tx/T(Hidden)/F 2/V(tracking)>>
                <</Subtype/Widget/Parent<</FT/Tx/T(Entry)/Ff 8192/V(opensesame)>>>>
                <</Subtype/Widget/FT/Ch/T(Country)/V(PT)/Opt[[(ES)(Spain)][(PT)(Portugal)]]>>
                <</Subtype/Widget/FT/Ch/T(Days)/V[(Monday)(Friday)]>>
                <</Subtype/Widget/FT/Btn/T(Newsletter)/AS/Yes>>
                <</Subtype/Widget/FT/Btn/T(Calls)/AS/Off>>
                <</Subtype/Widget/Parent<</FT/Btn/Ff 32768/T(Billing)/V/1>>/AS/Off/Rect[55 498 67 510]>>
                <</Subtype/Widget/Parent<</FT/Btn/Ff 32768/T(Billing)/V/1>>/AS/1/Rect[55 598 67 610]>>
                """);
        assertThat(read.text().text()).endsWith("""
                Yearly
                Applicant: Ana Lopes
                Street: Rua Nova 7
                Lisboa
                Country: Portugal
                Days: Monday, Friday
                Newsletter: checked
                Calls: not checked
                Billing: Yearly
                """);
        assertThat(read.pagesHolding("Ana Lopes")).containsExactly(2);
        assertThat(read.problems()).isEmpty();
    }

    @Test
    void readsNotesAndTheAddressesOfLinks() {
        assertThat(read("", """
                <</Subtype/Text/T(Rui)/Contents(Ask legal first)>>
                <</Subtype/Popup/Contents(Ask legal first)>>
                <</Subtype/Highlight/RC(<body><p>Too &amp; long</p></body>)>>
                <</Subtype/FreeText/Contents(Approved in March)>>
                <</Subtype/Link/A<</S/URI/URI(https://example.com/terms)>>>>
                <</Subtype/Link/A<</S/URI/URI(https://example.com/terms)>>>>
                """).text().text()).endsWith("""
                Yearly
                Comment by Rui: Ask legal first
                Comment: Too & long
                Approved in March
                Links: https://example.com/terms
                """);
    }

    @Test
    void listsAttachmentsAndXfaForms() {
        Documents.Read read = read(
                "/AcroForm<</Fields[]/XFA[]>>/Names<</EmbeddedFiles<</Names[(a)<</F(invoice.xml)>>]>>>>",
                "<</Subtype/FileAttachment/FS<</F(prices.csv)>>>>");
        assertThat(read.problems()).hasSize(2);
        assertThat(String.join(" ", read.problems())).contains("XFA form was not read", "prices.csv", "invoice.xml");
    }
}

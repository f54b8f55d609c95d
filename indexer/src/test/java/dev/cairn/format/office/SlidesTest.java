package dev.cairn.format.office;

import static dev.cairn.format.office.OfficeFiles.openDocument;
import static dev.cairn.format.office.OfficeFiles.read;
import static dev.cairn.format.office.OfficeFiles.strict;
import static dev.cairn.format.office.OfficeFiles.text;
import static dev.cairn.format.office.OfficeFiles.written;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.format.document.Documents;
import java.awt.Rectangle;
import java.util.List;
import java.util.function.Consumer;
import org.apache.poi.hslf.usermodel.HSLFSlide;
import org.apache.poi.hslf.usermodel.HSLFSlideShow;
import org.apache.poi.hslf.usermodel.HSLFTable;
import org.apache.poi.sl.usermodel.AutoNumberingScheme;
import org.apache.poi.sl.usermodel.Placeholder;
import org.apache.poi.xddf.usermodel.chart.AxisPosition;
import org.apache.poi.xddf.usermodel.chart.ChartTypes;
import org.apache.poi.xddf.usermodel.chart.XDDFChartData;
import org.apache.poi.xddf.usermodel.chart.XDDFDataSourcesFactory;
import org.apache.poi.xslf.usermodel.XMLSlideShow;
import org.apache.poi.xslf.usermodel.XSLFChart;
import org.apache.poi.xslf.usermodel.XSLFSlide;
import org.apache.poi.xslf.usermodel.XSLFTextBox;
import org.apache.poi.xslf.usermodel.XSLFTextParagraph;
import org.apache.poi.xslf.usermodel.XSLFTextShape;
import org.junit.jupiter.api.Test;

class SlidesTest {
    private static byte[] pptx(Consumer<XMLSlideShow> content) {
        return written(bytes -> {
            try (XMLSlideShow show = new XMLSlideShow()) {
                content.accept(show);
                show.write(bytes);
            }
        });
    }

    private static XSLFSlide slide(XMLSlideShow show, String title, String words) {
        XSLFSlide slide = show.createSlide();
        slide.createTextBox().setText(words);
        XSLFTextBox box = slide.createTextBox();
        box.setPlaceholder(Placeholder.TITLE);
        box.setText(title);
        return slide;
    }

    @Test
    void numbersSlidesAsTheyAreShown() {
        byte[] deck = pptx(show -> {
            for (int number = 1; number <= 11; number++) {
                slide(show, "Topic " + number, "Point " + number + ".");
            }
            show.createSlide();
            show.setSlideOrder(show.getSlides().get(11), 1);
            show.setSlideOrder(show.getSlides().get(11), 0);
        });

        for (byte[] form : List.of(deck, strict(deck))) {
            Documents.Read read = read("a.pptx", form);
            assertThat(read.problems()).isEmpty();
            assertThat(read.text().text()).startsWith("# Topic 11\nPoint 11.\n");
            assertThat(read.pagesHolding("Point 1.")).containsExactly(2);
            assertThat(read.pagesHolding("Point 2.")).containsExactly(4);
            assertThat(read.pagesHolding("Point 10.")).containsExactly(12);
        }
    }

    @Test
    void readsNotesListsAndChartsWithTheirSlide() {
        byte[] deck = pptx(show -> {
            XSLFSlide slide = slide(show, "Dredging", "Twice a year");
            XSLFTextBox steps = slide.createTextBox();
            for (String step : List.of("Survey", "Dig")) {
                XSLFTextParagraph item = steps.addNewTextParagraph();
                item.setBulletAutoNumber(AutoNumberingScheme.arabicPeriod, 4);
                item.addNewTextRun().setText(step);
            }
            for (XSLFTextShape shape : show.getNotesSlide(slide).getPlaceholders()) {
                shape.setText(shape.getTextType() == Placeholder.BODY ? "Mention the permit" : "");
            }
            XSLFChart chart = show.createChart();
            slide.addChart(chart, new Rectangle(0, 0, 100, 100));
            XDDFChartData bars = chart.createData(
                    ChartTypes.BAR,
                    chart.createCategoryAxis(AxisPosition.BOTTOM),
                    chart.createValueAxis(AxisPosition.LEFT));
            bars.addSeries(
                            XDDFDataSourcesFactory.fromArray(new String[] {"May", "June"}),
                            XDDFDataSourcesFactory.fromArray(new Integer[] {70, 85}))
                    .setTitle("Tonnes", null);
            chart.plot(bars);
        });

        assertThat(text("a.pptx", deck)).isEqualTo("""
                # Dredging
                Twice a year
                4. Survey
                5. Dig
                | | Tonnes |
                |-|-|
                | May | 70 |
                | June | 85 |
                Notes: Mention the permit
                """);
    }

    @Test
    void readsTheOlderFormat() {
        byte[] deck = written(bytes -> {
            try (HSLFSlideShow show = new HSLFSlideShow()) {
                show.createSlide().createTextBox().setText("Welcome");
                HSLFSlide slide = show.createSlide();
                HSLFTable table = slide.createTable(2, 3);
                List<String> cells = List.of("Boat", "Deposit", "Fee", "Skua", "", "520");
                for (int index = 0; index < cells.size(); index++) {
                    table.getCell(index / 3, index % 3).setText(cells.get(index));
                }
                slide.addTitle().setText("Berths");
                show.write(bytes);
            }
        });

        assertThat(text("a.ppt", deck))
                .isEqualTo("Welcome\n\f\n# Berths\n| Boat | Deposit | Fee |\n|-|-|-|\n| Skua | | 520 |\n");
    }

    @Test
    void readsOpenDocumentSlides() {
        String box = "<drawing:frame %s><drawing:text-box><text:p>%s</text:p></drawing:text-box></drawing:frame>";
        byte[] deck = openDocument(
                "presentation",
                "",
                "<drawing:page/><drawing:page>" + box.formatted("", "Twice a year")
                        + box.formatted("presentation:class='title'", "Dredging") + "<presentation:notes>"
                        + box.formatted("", "Mention the permit") + "</presentation:notes></drawing:page>");

        assertThat(text("a.odp", deck)).isEqualTo("\f\n# Dredging\nTwice a year\nNotes: Mention the permit\n");
        assertThat(read("a.odp", deck).pagesHolding("permit")).containsExactly(2);
    }
}

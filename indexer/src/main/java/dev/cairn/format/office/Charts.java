package dev.cairn.format.office;

import com.google.common.primitives.Doubles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.jsoup.nodes.Element;

/** Writes a chart as its titles and a table of the values that it keeps, a series to a column. */
final class Charts {
    private Charts() {}

    static void write(OfficePackage file, PackagePart source, XhtmlWriter writer) throws IOException {
        for (PackagePart part : file.related(source, "chart")) {
            Element chart = file.xml(part);
            for (Element title : chart.select("*|title")) {
                writer.element(
                        "p",
                        title.select("*|t, *|v").stream()
                                .map(Element::wholeText)
                                .collect(Collectors.joining()));
            }
            List<Element> series = chart.select("*|ser");
            List<Map<String, String>> columns = new ArrayList<>();
            columns.add(points(series, "*|cat, *|xVal"));
            writer.start("table");
            writer.start("tr");
            writer.element("td", "");
            Set<String> indexes = new LinkedHashSet<>(columns.get(0).keySet());
            for (Element one : series) {
                writer.element("td", one.select("> *|tx *|v").text());
                columns.add(points(List.of(one), "*|val, *|yVal"));
                indexes.addAll(columns.get(columns.size() - 1).keySet());
            }
            writer.end("tr");
            for (String index : indexes) {
                writer.start("tr");
                columns.forEach(column -> writer.element("td", column.getOrDefault(index, "")));
                writer.end("tr");
            }
            writer.end("table");
        }
    }

    /** A number is kept unformatted, so that a date would look like a count. */
    private static String shown(Element point, CellFormatter formatter) {
        Element format = point.firstElementSibling();
        Double number = Doubles.tryParse(point.text());
        return number == null || !format.tag().localName().equals("formatCode")
                ? point.text()
                : formatter.formatRawCellContents(number, -1, format.text());
    }

    private static Map<String, String> points(List<Element> series, String range) {
        Map<String, String> points = new LinkedHashMap<>();
        CellFormatter formatter = new CellFormatter(false);
        series.forEach(one -> one.select(range)
                .select("*|pt")
                .forEach(point -> points.putIfAbsent(point.attr("idx"), shown(point, formatter))));
        return points;
    }
}

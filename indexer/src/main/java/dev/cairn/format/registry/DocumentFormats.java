package dev.cairn.format.registry;

import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.config.Limits;
import dev.cairn.format.Format;
import dev.cairn.format.config.EnvFormat;
import dev.cairn.format.config.JsonFormat;
import dev.cairn.format.config.PropertiesFormat;
import dev.cairn.format.config.TomlFormat;
import dev.cairn.format.config.XmlFormat;
import dev.cairn.format.config.YamlFormat;
import dev.cairn.format.document.CsvType;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.format.document.PlainTextFormat;
import dev.cairn.format.document.StructuredFormat;
import dev.cairn.format.document.Windows;
import dev.cairn.format.html.HtmlType;
import dev.cairn.format.html.SvgType;
import dev.cairn.format.image.DrawioType;
import dev.cairn.format.image.PictureType;
import dev.cairn.format.markup.AsciiDocFormat;
import dev.cairn.format.markup.MarkdownFormat;
import dev.cairn.format.markup.RestructuredTextFormat;
import dev.cairn.format.office.OfficeType;
import dev.cairn.format.pdf.PdfFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The formats of everything that is not parsed as code. */
public final class DocumentFormats {
    private DocumentFormats() {}

    /** In the order in which to ask them; the last one reads any path. Loads no parser and writes nothing. */
    public static List<Format> all(DataDirectory data, ConfigFile config) {
        DocumentSettings settings = DocumentSettings.of(config);
        Windows windows = new Windows(settings);
        int maxNesting = Limits.of(config).maxNesting();
        List<Format> formats = new ArrayList<>();
        Function<String, Format> ofName = name -> formats.stream()
                .filter(format -> format.reads(name))
                .findFirst()
                .orElseThrow();
        OfficeType.all(settings, maxNesting, ofName).forEach(type -> formats.add(new StructuredFormat(type, windows)));
        formats.addAll(List.of(
                new StructuredFormat(new HtmlType(), windows),
                new StructuredFormat(new CsvType("csv"), windows),
                new StructuredFormat(new CsvType("tsv"), windows),
                new EnvFormat(windows),
                new MarkdownFormat(windows, maxNesting),
                new RestructuredTextFormat(windows),
                new AsciiDocFormat(windows),
                new PdfFormat(data, settings, windows),
                new StructuredFormat(new PictureType(data, settings), windows),
                new StructuredFormat(new SvgType(), windows),
                new StructuredFormat(new DrawioType(settings), windows),
                new JsonFormat(windows, maxNesting),
                new YamlFormat(windows, maxNesting),
                new TomlFormat(windows),
                new PropertiesFormat(windows),
                new XmlFormat(windows, maxNesting),
                new PlainTextFormat(windows)));
        return List.copyOf(formats);
    }
}

package dev.cairn.format.document;

import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.config.Limits;
import dev.cairn.format.Format;
import java.util.List;

/** The formats of everything that is not parsed as code. */
public final class DocumentFormats {
    private DocumentFormats() {}

    /** In the order in which to ask them; the last one reads any path. Loads no parser and writes nothing. */
    public static List<Format> all(DataDirectory data, ConfigFile config) {
        DocumentSettings settings = DocumentSettings.of(config);
        Windows windows = new Windows(settings);
        int maxNesting = Limits.of(config).maxNesting();
        return List.of(
                new EnvFormat(windows),
                new MarkdownFormat(windows, maxNesting),
                new RestructuredTextFormat(windows),
                new AsciiDocFormat(windows),
                new PdfFormat(data, settings, windows),
                new DocxFormat(settings, windows),
                new JsonFormat(windows, maxNesting),
                new YamlFormat(windows, maxNesting),
                new TomlFormat(windows),
                new PropertiesFormat(windows),
                new XmlFormat(windows, maxNesting),
                new PlainTextFormat(windows));
    }
}

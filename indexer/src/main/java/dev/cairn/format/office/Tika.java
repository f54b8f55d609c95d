package dev.cairn.format.office;

import dev.cairn.core.Texts;
import java.io.IOException;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javax.xml.parsers.SAXParser;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.tika.exception.TikaException;
import org.apache.tika.extractor.EmbeddedDocumentExtractor;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.metadata.TikaCoreProperties;
import org.apache.tika.parser.ParseContext;
import org.apache.tika.parser.Parser;
import org.apache.tika.parser.microsoft.OfficeParserConfig;
import org.jspecify.annotations.Nullable;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.XMLReaderAdapter;

/** Runs one of Tika's parsers on what is already in memory. */
final class Tika {
    private Tika() {}

    /** Reads no embedded file. */
    static ParseContext context() {
        return context(null);
    }

    /** @param embedded takes the name and content of each picture or file within the document */
    static ParseContext context(@Nullable BiConsumer<String, byte[]> embedded) {
        OfficeParserConfig config = new OfficeParserConfig();
        config.setIncludeGlossary(false);
        ParseContext context = new ParseContext();
        context.set(OfficeParserConfig.class, config);
        context.set(EmbeddedDocumentExtractor.class, new EmbeddedDocumentExtractor() {
            @Override
            public boolean shouldParseEmbedded(Metadata file, ParseContext unused) {
                return embedded != null;
            }

            @Override
            public void parseEmbedded(
                    TikaInputStream in, ContentHandler handler, Metadata file, ParseContext unused, boolean html)
                    throws IOException {
                if (embedded != null) {
                    embedded.accept(
                            Objects.requireNonNullElse(file.get(TikaCoreProperties.RESOURCE_NAME_KEY), "object"),
                            in.getOpenContainer() instanceof DirectoryNode folder
                                    ? EmbeddedObjects.asFile(folder)
                                    : in.readAllBytes());
                }
            }
        });
        return context;
    }

    /** Writes pictures and embedded files after the paragraph that holds them. */
    static ParseContext contextWithFiles(Job job, XhtmlWriter writer) {
        return context((name, bytes) -> writer.later(() -> EmbeddedObjects.write(name, bytes, job)));
    }

    /** Makes all XML that Tika reads pass through a filter first. */
    static ParseContext filtered(Supplier<XmlFilter> filters) {
        ParseContext context = context();
        context.set(SAXParser.class, new FilteredParser(filters));
        return context;
    }

    /** @param container the opened file, so that Tika does not copy it to the disk */
    static void parseOpened(Parser parser, Object container, ParseContext context, Job job, ContentHandler handler)
            throws IOException, SAXException, TikaException {
        TikaInputStream in = TikaInputStream.get(new byte[0]);
        in.setOpenContainer(container);
        parse(parser, in, context, job, handler);
    }

    /** Tika goes on after a damaged part, and only records it. */
    static void parse(Parser parser, TikaInputStream in, ParseContext context, Job job, ContentHandler handler)
            throws IOException, SAXException, TikaException {
        Metadata metadata = new Metadata();
        parser.parse(in, handler, metadata, context);
        String warning = metadata.get(TikaCoreProperties.TIKA_META_EXCEPTION_WARNING);
        if (warning != null) {
            job.problem("A part of it is damaged, and was not read (%s). Export it again."
                    .formatted(Texts.abbreviate(warning.lines().findFirst().orElse(""), 160)));
        }
    }

    private static final class FilteredParser extends SAXParser {
        private final Supplier<XmlFilter> filters;

        FilteredParser(Supplier<XmlFilter> filters) {
            this.filters = filters;
        }

        @Override
        public XMLReader getXMLReader() {
            return filters.get();
        }

        @Override
        @SuppressWarnings("deprecation")
        public org.xml.sax.Parser getParser() {
            return new XMLReaderAdapter(getXMLReader());
        }

        @Override
        public boolean isNamespaceAware() {
            return true;
        }

        @Override
        public boolean isValidating() {
            return false;
        }

        @Override
        public void setProperty(String name, Object value) throws SAXNotRecognizedException {
            throw new SAXNotRecognizedException(name);
        }

        @Override
        public Object getProperty(String name) throws SAXNotRecognizedException {
            throw new SAXNotRecognizedException(name);
        }
    }
}

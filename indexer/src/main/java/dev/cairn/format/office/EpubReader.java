package dev.cairn.format.office;

import dev.cairn.format.document.Unreadable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.tika.exception.EncryptedDocumentException;
import org.apache.tika.exception.TikaException;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.ParseContext;
import org.apache.tika.parser.epub.EpubContentParser;
import org.apache.tika.parser.epub.EpubParser;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** A book. Tika gives the chapters in order, and jsoup reads each, since few are well-formed without a DTD. */
final class EpubReader {
    private static final Pattern CHAPTER_NAME = Pattern.compile("(?i)\\.(?:x?html?|xml)\\b");

    private static final int PROLOG_BYTES = 2_000;

    private EpubReader() {}

    static void read(Archive archive, Job job, XhtmlWriter writer) throws IOException, SAXException, TikaException {
        EpubParser parser = new EpubParser();
        parser.setContentParser(new EpubContentParser() {
            private static final long serialVersionUID = 1;
            private int chapter;

            @Override
            public void parse(TikaInputStream in, ContentHandler unused, Metadata metadata, ParseContext context)
                    throws IOException {
                byte[] bytes = in.readNBytes(job.settings.maxUnpackedBytes());
                if (in.read() >= 0) {
                    throw Archive.tooLarge(job.settings.maxUnpackedBytes());
                }
                if (Unreadable.start(bytes, PROLOG_BYTES).contains("<!ENTITY")) {
                    job.problem("It declares XML entities, which are never expanded or fetched. Export it again.");
                }
                write(Jsoup.parse(new ByteArrayInputStream(bytes), null, "", Parser.xmlParser()), ++chapter, writer);
            }
        });
        try {
            Tika.parseOpened(parser, archive.zip, Tika.context(), job, new DefaultHandler());
        } catch (EncryptedDocumentException e) {
            // Many books without DRM scramble their fonts.
            if (CHAPTER_NAME.matcher(String.valueOf(e.getMessage())).find()) {
                throw Unreadable.because("The EPUB file is encrypted by DRM. Get a copy without it.");
            }
        }
    }

    /** A chapter that does not start with a heading gets one, so that it is not cited as part of the last. */
    private static void write(Element page, int chapter, XhtmlWriter writer) {
        Element body = Objects.requireNonNullElse(page.selectFirst("*|body"), page);
        Element heading = body.selectFirst("h1, h2, h3, h4, h5, h6");
        String words = body.text();
        if (!words.isEmpty() && (heading == null || !heading.hasText() || !words.startsWith(heading.text()))) {
            String title = page.select("head > title").text();
            writer.element("h1", title.isEmpty() || CHAPTER_NAME.matcher(title).find() ? "Part " + chapter : title);
        }
        WebPages.write(body, writer);
        writer.finish();
    }
}

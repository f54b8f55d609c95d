package dev.cairn.format.office;

import dev.cairn.core.RelativePaths;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.tika.exception.TikaException;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.Parser;
import org.apache.tika.parser.microsoft.EMFParser;
import org.apache.tika.parser.microsoft.WMFParser;
import org.apache.tika.sax.BodyContentHandler;
import org.xml.sax.SAXException;

/** Writes the text in a document's pictures, each where it is first shown. */
final class Pictures implements Consumer<String> {
    private final Archive archive;
    private final Job job;
    private final Consumer<Runnable> later;
    private final Map<String, String> unread = new HashMap<>();

    Pictures(Archive archive, Job job, Consumer<Runnable> later) {
        this.archive = archive;
        this.job = job;
        this.later = later;
        archive.names().forEach(part -> unread.putIfAbsent(RelativePaths.name(part), part));
    }

    /** @param source a picture's address, which ends with its name in the archive */
    @Override
    public void accept(String source) {
        String part = unread.remove(RelativePaths.name(source.replaceFirst("^embedded:", "")));
        if (part != null) {
            later.accept(() -> write(part, Uncheck.get(() -> archive.bytes(part)), job));
        }
    }

    /** A metafile, as which Office pastes a diagram or a range of cells, holds its words as text. */
    static void write(String name, byte[] bytes, Job job) {
        String type = RelativePaths.extension(name);
        if (!type.equals("emf") && !type.equals("wmf")) {
            job.picture(RelativePaths.name(name), bytes);
            return;
        }
        Parser parser = type.equals("emf") ? new EMFParser() : new WMFParser();
        BodyContentHandler words = new BodyContentHandler(job.settings.maxTextChars());
        try (TikaInputStream in = TikaInputStream.get(bytes)) {
            parser.parse(in, words, new Metadata(), Tika.context());
        } catch (IOException | SAXException | TikaException | RuntimeException e) {
            job.problem("A picture in it is damaged, so its text was not read. Insert it again.");
        }
        job.text.paragraph(words.toString());
    }
}

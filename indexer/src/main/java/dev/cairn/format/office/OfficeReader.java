package dev.cairn.format.office;

import com.google.common.base.Throwables;
import dev.cairn.api.CairnException;
import dev.cairn.format.document.Unreadable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.OldFileFormatException;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.tika.exception.TikaException;
import org.xml.sax.SAXException;

/** Tells what a file really is, hands it to its reader, and names the cause where that fails. */
final class OfficeReader {
    static final String MAIL_PROPERTIES = "__properties_version1.0";

    private static final String COMPOUND_FILE = "\u00D0\u00CF\u0011\u00E0";
    private static final int SECTOR_BYTES = 512;

    private static final Pattern WEB_PAGE = Pattern.compile("(?is)\\s*<.*?(?<=<)(?:html|body|table|!doctype html)\\b");

    private final Job job;
    private final byte[] bytes;
    private final XhtmlWriter writer;

    private OfficeReader(Job job, byte[] bytes) {
        this.job = job;
        this.bytes = bytes;
        this.writer = new XhtmlWriter(job);
    }

    /** What was read before a failure is kept, and the failure is listed. */
    static void read(byte[] bytes, Job job) {
        OfficeReader reader = new OfficeReader(job, bytes);
        try {
            reader.readAny();
            reader.writer.finish();
        } catch (IOException | SAXException | TikaException | RuntimeException | StackOverflowError e) {
            job.cancellation.check();
            reader.writer.abandon();
            if (cause(e, Job.Full.class).isPresent()) {
                if (!job.text.isFull()) {
                    job.problem(job.text.whyFull());
                }
                return;
            }
            CairnException failure = reader.explain(e);
            if (job.text.toString().isBlank()) {
                throw failure;
            }
            job.problem("Only a part was read. " + failure.getMessage());
        }
    }

    private void readAny() throws IOException, SAXException, TikaException {
        String start = Unreadable.textAtStart(bytes);
        // Wikis and reporting tools export web pages and text under Word's and Excel's old extensions.
        boolean takesAnyText = job.named == OfficeType.DOC || job.named == OfficeType.XLS;
        if (start.startsWith("PK")) {
            try (Archive archive = Archive.open(bytes, job)) {
                readArchive(archive);
            }
        } else if (isCompoundFile()) {
            try (POIFSFileSystem file = new POIFSFileSystem(new ByteArrayInputStream(bytes))) {
                readCompoundFile(file.getRoot());
            }
        } else if (start.stripLeading().startsWith(job.named == OfficeType.RTF ? "{\\" : "{\\rtf")) {
            expect(OfficeType.RTF);
            RtfReader.read(bytes, job, writer);
        } else if (takesAnyText && WEB_PAGE.matcher(start).lookingAt()) {

            noteName("a web page");
            WebPages.write(WebPages.parse(bytes), writer);
        } else if (OfficeType.startsAsMail(start)) {
            if (takesAnyText) {
                noteName("a web archive (MHTML)");
            } else {
                expect(OfficeType.EML);
            }
            new EmlReader(job, writer).read(bytes);
        } else if (takesAnyText && Unreadable.isPlainText(bytes)) {
            noteName("plain text");
            job.readAs(job.named == OfficeType.XLS ? "rows.csv" : "words.txt", bytes);
        } else {
            throw Unreadable.mislabelled(job.named.name(), bytes);
        }
    }

    private void readArchive(Archive archive) throws IOException, SAXException, TikaException {
        OfficeType type = archive.type().orElseThrow(() -> Unreadable.mislabelled(job.named.name(), bytes));
        expect(type);
        writer.findPicturesIn(archive);
        switch (type) {
            case DOCX -> DocxReader.read(archive, job, writer);
            case PPTX -> new PptxReader(job, writer).read(archive);
            case XLSX -> new XlsxReader(job, writer).read(archive);
            case EPUB -> EpubReader.read(archive, job, writer);
            default -> OpenDocumentReader.read(archive, type, job, writer);
        }
    }

    private void readCompoundFile(DirectoryNode root) throws IOException, SAXException, TikaException {
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        names.addAll(root.getEntryNames());
        if (names.contains("EncryptedPackage")) {
            throw Unreadable.encrypted(job.named.name());
        }
        if (names.contains("Macros") || names.contains("_VBA_PROJECT_CUR")) {
            job.hasMacros();
        }
        if (names.contains("WordDocument")) {
            expect(OfficeType.DOC);
            DocReader.read(root, job, writer);
        } else if (names.contains("Workbook") || names.contains("Book")) {
            expect(OfficeType.XLS);
            XlsReader.read(root, job);
        } else if (names.contains("PowerPoint Document")) {
            expect(OfficeType.PPT);
            new PptReader(job, writer).read(root);
        } else if (names.contains(MAIL_PROPERTIES)) {
            expect(OfficeType.MSG);
            new MsgReader(job, writer).read(root);
        } else {
            throw Unreadable.mislabelled(job.named.name(), bytes);
        }
    }

    /** A file is read under a wrong name if the program that the name starts would open it. */
    private void expect(OfficeType found) {
        if (found.family != job.named.family) {
            throw Unreadable.mislabelled(job.named.name(), "it is " + found);
        }
        if (found != job.named) {
            noteName(found.name());
        }
    }

    private void noteName(String found) {
        job.problem("It is %s despite its name, and was read as such. Give it the right extension.".formatted(found));
    }

    private boolean isCompoundFile() {
        return Unreadable.start(bytes, COMPOUND_FILE.length()).equals(COMPOUND_FILE);
    }

    private CairnException explain(Throwable failure) {
        String label = job.named.name();
        Optional<CairnException> known = cause(failure, CairnException.class);
        if (known.isPresent()) {
            return known.get();
        }
        if (cause(failure, EncryptedDocumentException.class).isPresent()
                || cause(failure, org.apache.tika.exception.EncryptedDocumentException.class)
                        .isPresent()) {
            return Unreadable.encrypted(label);
        }
        if (cause(failure, OldFileFormatException.class).isPresent()) {
            return Unreadable.because("It is in a format from before Office 97. Save it in a newer one.");
        }
        if (failure instanceof StackOverflowError) {
            return Unreadable.because("It nests too deeply to be read. Export it again.");
        }
        Throwable root = Throwables.getRootCause(failure);
        if (String.valueOf(root.getMessage()).contains("DOCTYPE")) {
            return Unreadable.because(
                    "Its XML declares a DOCTYPE, which can name external entities and is never read. Save it again from an office program.");
        }
        boolean sectorIsMissing = Throwables.getCausalChain(failure).stream().anyMatch(OfficeReader::isMissingSector);
        return isCompoundFile() && (bytes.length % SECTOR_BYTES != 0 || sectorIsMissing)
                ? Unreadable.truncated(label)
                : Unreadable.damaged(label, root);
    }

    private static boolean isMissingSector(Throwable failure) {
        return failure instanceof IndexOutOfBoundsException
                && String.valueOf(failure.getMessage()).startsWith("Block ");
    }

    private static <T> Optional<T> cause(Throwable failure, Class<T> type) {
        return Throwables.getCausalChain(failure).stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }
}

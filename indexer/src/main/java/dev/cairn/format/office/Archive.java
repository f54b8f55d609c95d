package dev.cairn.format.office;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.format.document.Unreadable;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** A document's zip container, whose unpacked size was measured. Declared sizes are not trusted. */
final class Archive implements Closeable {
    static final int MOST_ENTRIES = 20_000;

    /** Sheets of real data shrink about tenfold, and so may pass the limit by far without being bombs. */
    private static final int USUAL_RATIO = 50;

    private static final int MOST_LIMITS = 8;
    private static final String END_OF_DIRECTORY = "PK\u0005\u0006";
    private static final int LONGEST_TRAILER = 66_000;
    private static final Map<String, OfficeType> BY_MEDIA_TYPE = Map.of(
            "opendocument.text", OfficeType.ODT,
            "opendocument.presentation", OfficeType.ODP,
            "opendocument.spreadsheet", OfficeType.ODS,
            "epub", OfficeType.EPUB);
    private static final Map<String, OfficeType> BY_FOLDER =
            Map.of("word/", OfficeType.DOCX, "ppt/", OfficeType.PPTX, "xl/", OfficeType.XLSX);

    final ZipFile zip;
    private final Job job;
    private final Map<String, Long> sizes = new LinkedHashMap<>();

    private Archive(ZipFile zip, Job job) {
        this.zip = zip;
        this.job = job;
    }

    static Archive open(byte[] bytes, Job job) throws IOException {
        int trailer = Math.min(bytes.length, LONGEST_TRAILER);
        if (!new String(bytes, bytes.length - trailer, trailer, StandardCharsets.ISO_8859_1)
                .contains(END_OF_DIRECTORY)) {
            throw Unreadable.truncated(job.named.name());
        }
        Archive archive = new Archive(unchecked(bytes), job);
        archive.measure(bytes.length);
        return archive;
    }

    static ZipFile unchecked(byte[] bytes) throws IOException {
        return ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get();
    }

    private void measure(int packed) throws IOException {
        long limit = job.settings.maxUnpackedBytes();
        long total = 0;
        byte[] discarded = new byte[1 << 16];
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        if (entries.size() > MOST_ENTRIES) {
            throw ErrorCode.LIMIT_EXCEEDED.failure("A document may have %,d parts. Split it.", MOST_ENTRIES);
        }
        for (ZipArchiveEntry entry : entries) {
            if (entry.getGeneralPurposeBit().usesEncryption()) {
                throw Unreadable.encrypted(job.named.name());
            }
            long before = total;
            try (InputStream in = zip.getInputStream(entry)) {
                for (int count = in.read(discarded); count >= 0; count = in.read(discarded)) {
                    total += count;
                    if (total - before > Math.max(limit, USUAL_RATIO * entry.getCompressedSize())
                            || total > Math.max(limit, (long) USUAL_RATIO * packed)) {
                        throw Unreadable.unpacksTooFar(limit);
                    }
                    if (job.countUnpacked(count) > MOST_LIMITS * limit) {
                        throw tooLarge(MOST_LIMITS * limit);
                    }
                }
            }
            sizes.put(entry.getName(), total - before);
        }
    }

    static CairnException tooLarge(long limit) {
        return ErrorCode.LIMIT_EXCEEDED.failure(
                "It unpacks to over %,d bytes. Split it, or raise `documents.maxUnpackedBytes`.", limit);
    }

    Optional<OfficeType> type() throws IOException {
        if (names().contains("encrypted-package")) {
            throw Unreadable.encrypted(job.named.name());
        }
        String mediaType = text("mimetype");
        return Stream.concat(
                        BY_MEDIA_TYPE.entrySet().stream().filter(type -> mediaType.contains(type.getKey())),
                        BY_FOLDER.entrySet().stream().filter(type -> has(name -> name.startsWith(type.getKey()))))
                .map(Map.Entry::getValue)
                .min(Comparator.naturalOrder())
                .or(() -> Optional.of(OfficeType.EPUB).filter(book -> has("META-INF/container.xml"::equals)));
    }

    Set<String> names() {
        return sizes.keySet();
    }

    boolean has(Predicate<String> name) {
        return names().stream().anyMatch(name);
    }

    InputStream stream(String name) throws IOException {
        ZipArchiveEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new IOException("its part " + name + " is missing");
        }
        return zip.getInputStream(entry);
    }

    /** A whole part, which must be within the limit; nothing if it is missing. */
    byte[] bytes(String name) throws IOException {
        if (!sizes.containsKey(name)) {
            return new byte[0];
        }
        if (sizes.get(name) > job.settings.maxUnpackedBytes()) {
            throw tooLarge(job.settings.maxUnpackedBytes());
        }
        try (InputStream in = stream(name)) {
            return in.readAllBytes();
        }
    }

    String text(String name) throws IOException {
        return Texts.decode(bytes(name));
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}

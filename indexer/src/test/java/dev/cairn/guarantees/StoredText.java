package dev.cairn.guarantees;

import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.core.WriteGate;
import dev.cairn.projection.words.WordIndex;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.BytesRef;

/** All the text that can be got out of stores, by their own readers and from their raw bytes. */
final class StoredText {
    private StoredText() {}

    /** Of a data directory, or of one folder of stores. */
    static String under(Path folder) throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> paths = Files.walk(folder)) {
            // Native libraries are large, and hold none.
            for (Path path : paths.filter(path -> !path.toString().matches(".*\\.(so|dylib)"))
                    .toList()) {
                if (path.endsWith(WordIndex.NAME)) {
                    all.append(terms(path));
                } else if (Files.isRegularFile(path)) {
                    all.append(bytes(path)).append(path.endsWith(Catalog.FILE_NAME) ? catalog(path.getParent()) : "");
                }
            }
        }
        return all.toString();
    }

    private static String bytes(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(
                    (file.toString().endsWith(".gz") ? new GZIPInputStream(in) : in).readAllBytes(),
                    StandardCharsets.ISO_8859_1);
        }
    }

    static String catalog(Path stores) {
        try (Catalog catalog = new Catalog(stores, WriteGate.OPEN);
                CatalogReader snapshot = catalog.read()) {
            return snapshot.filesWithin("").stream()
                    .map(file -> snapshot.text(file.id())
                            + snapshot.chunks(file.id())
                            + new String(snapshot.facts(file.id()), StandardCharsets.ISO_8859_1))
                    .collect(Collectors.joining());
        }
    }

    /** Those of deleted chunks too. */
    static List<String> terms(Path words) throws IOException {
        List<String> found = new ArrayList<>();
        try (FSDirectory directory = FSDirectory.open(words);
                DirectoryReader reader = DirectoryReader.open(directory)) {
            for (String field : FieldInfos.getIndexedFields(reader)) {
                org.apache.lucene.index.Terms all = MultiTerms.getTerms(reader, field);
                TermsEnum terms = all == null ? TermsEnum.EMPTY : all.iterator();
                for (BytesRef term = terms.next(); term != null; term = terms.next()) {
                    found.add(term.utf8ToString());
                }
            }
        }
        return found;
    }
}

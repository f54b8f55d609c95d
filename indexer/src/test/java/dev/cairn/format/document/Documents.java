package dev.cairn.format.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Cancellation;
import dev.cairn.core.Lines;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.Passage;
import dev.cairn.format.registry.DocumentFormats;
import dev.cairn.format.secrets.Secrets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Reads files as the indexer does, for the tests of this package. */
public final class Documents {
    /** A file's masked text, what was made of it, and every problem on the way. */
    public record Read(Lines text, Extraction extraction, List<String> problems) {
        /** Each passage as "first-last name", with "+" before a continuation. */
        public List<String> outline() {
            return extraction.passages().stream()
                    .map(passage -> "%s%d-%d %s"
                            .formatted(
                                    passage.continuation() ? "+" : "",
                                    passage.startLine(),
                                    passage.endLine(),
                                    Objects.requireNonNullElse(passage.heading(), passage.symbol()))
                            .strip())
                    .toList();
        }

        public List<Integer> pagesHolding(String words) {
            return extraction.passages().stream()
                    .filter(passage ->
                            text.slice(passage.startLine(), passage.endLine()).contains(words))
                    .map(Passage::page)
                    .distinct()
                    .toList();
        }
    }

    private final List<Format> formats;

    public Documents(Path home, String config) {
        DataDirectory data = DataDirectory.at(home);
        try {
            Files.writeString(data.configFile(), config);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        formats = DocumentFormats.all(data, ConfigFile.of(data));
    }

    /** With the default settings, for formats that write nothing. */
    public Documents() {
        DataDirectory data = DataDirectory.at(Path.of("target", "unused"));
        formats = DocumentFormats.all(data, ConfigFile.of(data));
    }

    public Format formatOf(String path) {
        return formats.stream().filter(format -> format.reads(path)).findFirst().orElseThrow();
    }

    public Read read(String path, String text) {
        return read(path, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Also checks what every extraction promises. */
    public Read read(String path, byte[] bytes) {
        List<String> problems = new ArrayList<>();
        Lines text = new Lines(Secrets.mask(path, formatOf(path).decode(bytes, problems::add, new Cancellation())));
        Extraction extraction = formatOf(path).extract(path, text);
        problems.addAll(extraction.diagnostics());
        List<Passage> passages = extraction.passages();
        BitSet covered = new BitSet();
        for (int index = 0; index < passages.size(); index++) {
            Passage passage = passages.get(index);
            assertThat(passage.endLine()).isBetween(passage.startLine(), passage.extentEndLine());
            assertThat(passage.extentEndLine()).isLessThanOrEqualTo(text.count());
            assertThat(passage.parent()).isLessThan(index);
            covered.set(passage.startLine(), passage.endLine() + 1);
        }
        assertThat(passages).isSortedAccordingTo(Comparator.comparingInt(Passage::startLine));
        assertThat(IntStream.rangeClosed(1, text.count())
                        .filter(line -> !covered.get(line) && !text.line(line).isBlank()))
                .isEmpty();
        return new Read(text, extraction, problems);
    }
}

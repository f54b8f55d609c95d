package dev.cairn.format.code.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Resolution;
import dev.cairn.core.Lines;
import dev.cairn.format.Extraction;
import dev.cairn.format.Passage;
import dev.cairn.link.Link;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.GenericLinker;
import dev.cairn.link.generic.LinkFixture;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** Reads and links templates that tests give as text. */
final class Templates {
    private Templates() {}

    /** Also holds the passages to the lines of the file. */
    static Extraction extract(String path, String text) {
        Lines lines = new Lines(text);
        Extraction extraction = LinkFixture.FORMAT.extract(path, lines);
        assertThat(extraction.passages()).extracting(Passage::startLine).isSorted();
        BitSet covered = new BitSet();
        for (Passage passage : extraction.passages()) {
            assertThat(List.of(1, passage.startLine(), passage.endLine(), passage.extentEndLine(), lines.count()))
                    .as("%s in%n%s", passage, text)
                    .isSorted();
            covered.set(passage.startLine(), passage.endLine() + 1);
        }
        for (int line = covered.nextClearBit(1); line <= lines.count(); line = covered.nextClearBit(line + 1)) {
            assertThat(lines.line(line)).as("line %d of%n%s", line, text).isBlank();
        }
        return extraction;
    }

    /** Each as "line kind symbol". */
    static List<String> symbols(String path, String text) {
        return extract(path, text).passages().stream()
                .filter(passage -> passage.contract() != null)
                .map(passage -> passage.nameLine() + " " + passage.kind() + " " + passage.symbol())
                .toList();
    }

    /** The proven edges of the first of some files, each as "line type target". */
    static List<String> edges(String files) {
        String path = files.substring("=== ".length(), files.indexOf('\n'));
        return LinkFixture.project(files).link(new GenericLinker()).entrySet().stream()
                .filter(entry -> entry.getKey().path().equals(path))
                .flatMap(entry -> entry.getValue().stream())
                .filter(link -> link.resolution() == Resolution.RESOLVED)
                .map(link -> link.line() + " " + link.type().name().toLowerCase(Locale.ROOT) + " " + target(link))
                .distinct()
                .toList();
    }

    private static String target(Link link) {
        ProjectFile file = link.toFile();
        String symbol = file.passages().get(link.toPassage()).symbol();
        return symbol.isEmpty() ? file.path() : symbol;
    }
}

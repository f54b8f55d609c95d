package dev.cairn.format.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.ContentKind;
import dev.cairn.api.Contract;
import dev.cairn.api.LinkType;
import dev.cairn.core.Lines;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.config.Limits;
import dev.cairn.format.Extraction;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.Passage;
import dev.cairn.link.FixtureProject;
import dev.cairn.link.generic.GenericLinker;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Runs the format and the linker on files that tests give as text. */
public final class Snippets {
    /** A native library is loaded once in a process, so its folder outlives each test. */
    public static final DataDirectory DATA =
            DataDirectory.at(Path.of("target", "code-test-data").toAbsolutePath());

    static final CodeFormat FORMAT = new CodeFormat(DATA, Limits.DEFAULTS);

    private static final Pattern MARKER = Pattern.compile("\\[\\[(\\w+):((?:[\\w$]+\\.)*)([\\w$#]+)]]");

    private Snippets() {}

    static Extraction extract(String path, String text) {
        return FORMAT.extract(path, new Lines(text));
    }

    /** Each {@code [[kind:Outer.name]]} stands for its name, and must be a symbol on that line. There may be no others. */
    static void check(String path, String marked) {
        Lines lines = new Lines(marked);
        List<String> expected = MARKER.matcher(marked)
                .results()
                .map(marker -> lines.lineAt(marker.start()) + " " + marker.group(1) + " " + symbolOf(marker))
                .toList();
        String text = MARKER.matcher(marked).replaceAll("$3");
        Extraction extraction = extract(path, text);
        assertThat(extraction.passages())
                .filteredOn(passage -> passage.contract() != null)
                .extracting(passage -> passage.nameLine() + " " + passage.kind() + " " + passage.symbol())
                .containsExactlyInAnyOrderElementsOf(expected);
        assertThat(extraction.diagnostics()).isEmpty();
        checkLayout(text, extraction.passages());
    }

    /** A constructor is marked by the name that is written, and is called {@code Type.Type}. */
    static String symbolOf(MatchResult marker) {
        String outer = Objects.toString(marker.group(2), "");
        return outer
                + (marker.group(1).equals("constructor")
                        ? outer.replaceFirst("^(?:.*\\.)?(.+)\\.$", "$1")
                        : marker.group(3));
    }

    /** Holds passages to what {@link Passage} and {@link Extraction} promise. */
    static void checkLayout(String text, List<Passage> passages) {
        Lines lines = new Lines(text);
        BitSet covered = new BitSet();
        for (int i = 0; i < passages.size(); i++) {
            Passage passage = passages.get(i);
            boolean sound = passage.startLine()
                            >= (i == 0 ? 1 : passages.get(i - 1).startLine())
                    && passage.startLine() <= passage.nameLine()
                    && passage.startLine() <= passage.endLine()
                    && passage.endLine() < passage.startLine() + 100
                    && Math.max(passage.endLine(), passage.nameLine()) <= passage.extentEndLine()
                    && passage.extentEndLine() <= lines.count()
                    && passage.parent() < i
                    && (!passage.continuation() || passage.parent() >= 0)
                    && (passage.contract() == null)
                            == (passage.continuation() || passage.symbol().isEmpty());
            assertThat(sound).as("%s in%n%s", passage, text).isTrue();
            covered.set(passage.startLine(), passage.endLine() + 1);
        }
        for (int line = covered.nextClearBit(1); line <= lines.count(); line = covered.nextClearBit(line + 1)) {
            assertThat(lines.line(line)).as("line %d of%n%s", line, text).isBlank();
        }
    }

    static Contract contract(String path, String text, String symbol) {
        return extract(path, text).passages().stream()
                .filter(passage -> passage.symbol().equals(symbol))
                .findFirst()
                .orElseThrow()
                .contract();
    }

    /** The files of a text in which each starts with a line "=== path". */
    static FixtureProject project(String files) {
        FixtureProject project = new FixtureProject();
        for (String file : files.substring("=== ".length()).split("(?m)^=== ")) {
            String path = file.substring(0, file.indexOf('\n'));
            String text = file.substring(path.length() + 1);
            Extraction config =
                    new Extraction("text", ContentKind.CONFIG, List.of(), LinkFacts.ofText(text), List.of());
            project.add(path, text, FORMAT.reads(path) ? extract(path, text) : config);
        }
        return project;
    }

    static List<String> links(LinkType type, String files) {
        return project(files).describe(new GenericLinker(), type);
    }

    static List<String> calls(String files) {
        return links(LinkType.CALLS, files);
    }
}

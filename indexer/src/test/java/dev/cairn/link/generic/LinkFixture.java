package dev.cairn.link.generic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.ContentKind;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.core.Lines;
import dev.cairn.core.config.Limits;
import dev.cairn.format.Extraction;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.format.code.Snippets;
import dev.cairn.link.FixtureProject;
import java.util.ArrayList;
import java.util.List;

/** Runs the generic linker on files that tests give as text. */
public final class LinkFixture {
    public static final CodeFormat FORMAT = new CodeFormat(Snippets.DATA, Limits.DEFAULTS);

    private LinkFixture() {}

    static Extraction extract(String path, String text) {
        return FORMAT.extract(path, new Lines(text));
    }

    /** The files of a text in which each starts with a line "=== path". */
    public static FixtureProject project(String files) {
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

    public static List<String> links(LinkType type, String files) {
        return project(files).describe(new GenericLinker(), type);
    }

    /** The lines that have an edge to a symbol, each as "path:line", with "?" after a guess. Imports are left out. */
    private static List<String> references(String symbol, String files) {
        List<String> found = new ArrayList<>();
        project(files)
                .link(new GenericLinker())
                .forEach((file, links) -> links.stream()
                        .filter(link -> link.type() != LinkType.IMPORTS && link.type() != LinkType.OVERRIDES)
                        .filter(link -> symbol.equals(link.toFile()
                                        .passages()
                                        .get(link.toPassage())
                                        .symbol())
                                || symbol.equals(link.toFile().path() + "#"
                                        + link.toFile()
                                                .passages()
                                                .get(link.toPassage())
                                                .symbol()))
                        .map(link -> file.path() + ":" + link.line()
                                + (link.resolution() == Resolution.NAME_ONLY ? "?" : ""))
                        .distinct()
                        .forEach(found::add));
        return found;
    }

    /** Holds that the lines which refer to a symbol are just those that end in "<-", or for a guess in "<-?". */
    public static void check(String symbol, String files) {
        List<String> marked = new ArrayList<>();
        String path = "";
        int number = 0;
        for (String line : files.lines().toList()) {
            path = line.startsWith("=== ") ? line.substring("=== ".length()) : path;
            number = line.startsWith("=== ") ? 0 : number + 1;
            if (line.endsWith("<-") || line.endsWith("<-?")) {
                marked.add(path + ":" + number + (line.endsWith("?") ? "?" : ""));
            }
        }
        assertThat(marked).isNotEmpty();
        assertThat(references(symbol, files.replaceAll("(?m) *<-\\??$", "")))
                .containsExactlyInAnyOrderElementsOf(marked);
    }

    public static List<String> calls(String files) {
        return links(LinkType.CALLS, files);
    }
}

package dev.cairn.link.generic;

import dev.cairn.api.ContentKind;
import dev.cairn.api.LinkType;
import dev.cairn.core.Lines;
import dev.cairn.core.config.Limits;
import dev.cairn.format.Extraction;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.format.code.Snippets;
import dev.cairn.link.FixtureProject;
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

    public static List<String> calls(String files) {
        return links(LinkType.CALLS, files);
    }
}

package dev.cairn.format.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.LinkType;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Extraction;
import dev.cairn.format.Passage;
import dev.cairn.link.FixtureProject;
import dev.cairn.link.Link;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.GenericLinker;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class MangledSourceTest {
    @Property(seed = "1", tries = 150, shrinking = ShrinkingMode.OFF)
    void anyTextGivesSoundPassagesAndLinks(@ForAll long seed) {
        Random random = new Random(seed);
        FixtureProject project = new FixtureProject();
        Samples.byPath().forEach((path, sample) -> {
            String text = Samples.mangle(sample, random);
            Extraction extraction = Snippets.extract(path, text);
            Snippets.checkLayout(text, extraction.passages());
            project.add(path, text, extraction);
        });
        project.link(new GenericLinker())
                .forEach((file, links) -> assertThat(links).allMatch(link -> isSound(link, file)));
    }

    private static boolean isSound(Link link, ProjectFile file) {
        Passage from = file.passages().get(link.fromPassage());
        return link.line() >= 1
                && link.line() <= new Lines(file.text()).count()
                && (link.type() != LinkType.CALLS
                        || (link.line() >= from.startLine() && link.line() <= from.extentEndLine()))
                && !link.toFile().passages().get(link.toPassage()).continuation();
    }

    @Test
    void everySampleIsSoundAsItIs() {
        Samples.byPath()
                .forEach((path, sample) ->
                        assertThat(Snippets.extract(path, sample).diagnostics()).isEmpty());
    }

    @Test
    void lineEndsAndByteOrderMarksChangeNothing() {
        Samples.byPath().forEach((path, sample) -> {
            byte[] saved = sample.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16);
            assertThat(Snippets.extract(path, Texts.decode(saved)).passages())
                    .isEqualTo(Snippets.extract(path, sample).passages());
        });
    }
}

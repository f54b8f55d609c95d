package dev.cairn.link.java;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.ContentKind;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.core.Lines;
import dev.cairn.core.config.Limits;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.Passage;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.format.code.Snippets;
import dev.cairn.link.FixtureProject;
import dev.cairn.link.Link;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.library.Library;
import dev.cairn.link.library.LibraryLinker.Calls;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Links Java sources held in memory. In a source, a line that ends in {@code //-> A.f(int), B.B} names its calls. */
final class JavaFixture {
    private static final String MARK = "//-> ";
    private static final Format FORMAT = new CodeFormat(Snippets.DATA, Limits.DEFAULTS);

    private final FixtureProject project = new FixtureProject();

    JavaFixture add(String path, String text) {
        if (FORMAT.reads(path)) {
            project.add(FORMAT, path, text);
        } else {
            project.add(
                    path,
                    text,
                    new Extraction("text", ContentKind.CONFIG, List.of(), LinkFacts.ofText(text), List.of()));
        }
        return this;
    }

    FixtureProject project() {
        return project;
    }

    static void check(String source) {
        new JavaFixture().add("Main.java", source).check();
    }

    /** Missing and extra calls both fail. An overloaded target shows its parameters, and a guess a question mark. */
    void check() {
        check(link -> link.type() == LinkType.CALLS);
    }

    /** The marks also name each use of a member. */
    void checkWithFields() {
        check(link -> link.type() == LinkType.CALLS
                || (link.type() == LinkType.USES
                        && SourceFile.Category.of(link.toFile().passages().get(link.toPassage()))
                                != SourceFile.Category.TYPE));
    }

    /** The marks name the calls into libraries, and as "unread NAME" those into a library without source. */
    void checkLibraries(Library... libraries) {
        project.link(new JavaLinker()).keySet().forEach(file -> {
            Calls found = new JavaLibraryLinker().link(file, new Project("project", project), List.of(libraries));
            List<String> labels = new ArrayList<>();
            found.calls().forEach(call -> labels.add(call.line() + " " + label(call.toFile(), call.toPassage())));
            found.unread()
                    .forEach(call -> labels.add(call.line() + " unread "
                            + call.library().dependency().name()));
            assertThat(labels).as(file.path()).containsExactlyInAnyOrderElementsOf(marked(file.text()));
        });
    }

    private void check(Predicate<Link> counted) {
        project.link(new JavaLinker())
                .forEach((file, links) -> assertThat(labels(links, counted))
                        .as(file.path())
                        .containsExactlyInAnyOrderElementsOf(marked(file.text())));
    }

    List<String> links(LinkType type) {
        return project.describe(new JavaLinker(), type);
    }

    private static List<String> labels(List<Link> links, Predicate<Link> counted) {
        return links.stream()
                .filter(counted)
                .map(link -> link.line() + " " + label(link.toFile(), link.toPassage())
                        + (link.resolution() == Resolution.NAME_ONLY ? "?" : ""))
                .toList();
    }

    private static String label(ProjectFile file, int passage) {
        List<Passage> passages = file.passages();
        Passage target = passages.get(passage);
        if (passages.stream()
                        .filter(each -> each.contract() != null && each.symbol().equals(target.symbol()))
                        .count()
                == 1) {
            return target.symbol();
        }
        return Objects.requireNonNull(target.contract()).parameters().stream()
                .map(parameter -> String.valueOf(parameter.type()).replaceAll("<.*>|\\.\\.\\.", ""))
                .collect(Collectors.joining(",", target.symbol() + "(", ")"));
    }

    private static List<String> marked(String text) {
        Lines lines = new Lines(text);
        List<String> expected = new ArrayList<>();
        for (int number = 1; number <= lines.count(); number++) {
            String[] parts = lines.line(number).split(MARK);
            for (String target : parts.length > 1 ? parts[1].split(", ") : new String[0]) {
                expected.add(number + " " + target);
            }
        }
        return expected;
    }
}

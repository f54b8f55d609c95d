package dev.cairn.link.library.generic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.LinkFixture;
import dev.cairn.link.library.FixtureLibrary;
import dev.cairn.link.library.Library;
import dev.cairn.link.library.LibraryLinker;
import dev.cairn.source.packages.Dependency;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Libraries and a project, each as a text in which every file starts with a line "=== path". */
final class LibraryFixture {
    private static final Pattern MARK = Pattern.compile("(?m) *+<- (.*)$");

    private final List<FixtureLibrary> libraries = new ArrayList<>();

    /** A direct dependency of the top module, imported by its name. */
    LibraryFixture with(String name, String files) {
        return with(name, "1.0", "", name, files);
    }

    LibraryFixture with(String name, String version, String module, String importName, String files) {
        Map<String, String> texts = new HashMap<>();
        for (String file : files.substring("=== ".length()).split("(?m)^=== ")) {
            texts.put(file.substring(0, file.indexOf('\n')), file.substring(file.indexOf('\n') + 1));
        }
        Dependency.Location location = new Dependency.InFolder(Path.of("/libraries", name, version), List.of());
        libraries.add(new FixtureLibrary(
                new Dependency("test", name, version, module, true, List.of(importName), location), texts));
        return this;
    }

    LibraryFixture without(String name) {
        Dependency.Location location = new Dependency.Unavailable("It is not installed.");
        libraries.add(
                new FixtureLibrary(new Dependency("test", name, "", "", true, List.of(name), location), Map.of()));
        return this;
    }

    /**
     * Holds that the calls into libraries are just those that lines end with: "<- library/path#symbol", several with
     * commas between them, or "<- library?" where its source is unavailable.
     */
    LibraryFixture check(String files) {
        Project project =
                new Project("project", LinkFixture.project(MARK.matcher(files).replaceAll("")));
        List<String> expected = new ArrayList<>();
        List<String> found = new ArrayList<>();
        for (String file : files.substring("=== ".length()).split("(?m)^=== ")) {
            List<String> lines = file.lines().toList();
            for (int line = 1; line < lines.size(); line++) {
                Matcher mark = MARK.matcher(lines.get(line));
                for (String target : mark.find() ? mark.group(1).split(", ") : new String[0]) {
                    expected.add(lines.get(0) + ":" + line + " " + target);
                }
            }
            link(project.file(lines.get(0)), project, found);
        }
        assertThat(expected).isNotEmpty();
        assertThat(found).containsExactlyInAnyOrderElementsOf(expected);
        return this;
    }

    /** The files that linking has asked for, each as "library/path". */
    List<String> opened() {
        return libraries.stream()
                .flatMap(library -> library.opened().stream().map(path -> label(library) + "/" + path))
                .toList();
    }

    private void link(ProjectFile file, Project project, List<String> found) {
        LibraryLinker linker = new GenericLibraryLinker();
        if (linker.links(file.language())) {
            LibraryLinker.Calls calls = linker.link(file, project, List.<Library>copyOf(libraries));
            calls.calls()
                    .forEach(call -> found.add("%s:%d %s/%s#%s"
                            .formatted(
                                    file.path(),
                                    call.line(),
                                    label(call.library()),
                                    call.toFile().path(),
                                    call.toFile()
                                            .passages()
                                            .get(call.toPassage())
                                            .symbol())));
            calls.unread()
                    .forEach(unread ->
                            found.add("%s:%d %s?".formatted(file.path(), unread.line(), label(unread.library()))));
        }
    }

    private static String label(Library library) {
        Dependency dependency = library.dependency();
        return dependency.name()
                + (List.of("", "1.0").contains(dependency.version()) ? "" : "@" + dependency.version());
    }
}

package dev.cairn.source.packages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A project with its packages, from a text in which each file starts with "=== path" and each link is "=== path ->
 * target". A path that starts with "~/" is in the user's home, outside the project.
 */
public final class InstalledFixture {
    private final Ecosystem ecosystem;
    private final Path root;
    private final Path home;
    private final String files;
    private final List<Path> allowed = new ArrayList<>();
    private final Map<String, String> variables = new HashMap<>();

    public InstalledFixture(Ecosystem ecosystem, Path scratch, String files) {
        this.ecosystem = ecosystem;
        this.root = InstalledFiles.real(scratch).resolve("project");
        this.home = root.resolveSibling("home");
        this.files = files;
        allowed.add(root);
    }

    public InstalledFixture allow(String folder) {
        allowed.add(at(folder));
        return this;
    }

    public InstalledFixture variable(String name, String folder) {
        variables.put(name, at(folder).toString());
        return this;
    }

    /**
     * Holds that these are all the dependencies, also where the files have a byte-order mark and Windows' line ends.
     * Each line is "[module: ][(indirect) ]name[ version][ as import names] -> files, or the reason for none".
     */
    public InstalledFixture check(String expected) {
        assertThat(describe(text -> "\uFEFF" + text.replace("\n", "\r\n"))).isEqualTo(expected);
        assertThat(describe(text -> text)).isEqualTo(expected);
        return this;
    }

    public List<Dependency> dependencies() {
        return dependencies(text -> text);
    }

    private String describe(UnaryOperator<String> saving) {
        StringBuilder lines = new StringBuilder();
        for (Dependency each : dependencies(saving)) {
            lines.append(each.module().isEmpty() ? "" : each.module() + ": ")
                    .append(each.direct() ? "" : "(indirect) ")
                    .append((each.name() + " " + each.version()).strip())
                    .append(
                            each.importNames().equals(List.of(each.name()))
                                    ? ""
                                    : " as " + String.join(",", each.importNames()))
                    .append(" -> ")
                    .append(sourceOf(each).replace(root + "/", "").replace(home.toString(), "~"))
                    .append('\n');
        }
        return lines.toString();
    }

    private static String sourceOf(Dependency dependency) {
        if (dependency.location() instanceof Dependency.Unavailable unavailable) {
            return unavailable.reason();
        }
        try (PackageSource source = PackageSource.of(dependency).orElseThrow()) {
            return source.base() + " " + source.paths();
        }
    }

    private List<Dependency> dependencies(UnaryOperator<String> saving) {
        List<String> paths = new ArrayList<>();
        for (String file : files.substring("=== ".length()).split("(?m)^=== ")) {
            String[] head = file.substring(0, file.indexOf('\n')).split(" -> ");
            write(head, saving.apply(file.substring(file.indexOf('\n') + 1)));
            if (Stream.of("~/", "node_modules/", "venv/", "vendor/").noneMatch(head[0]::contains)) {
                paths.add(head[0]);
            }
        }
        return ecosystem.dependencies(new Installation(
                root, paths, home, variables, path -> allowed.stream().anyMatch(path::startsWith), file -> {}));
    }

    private void write(String[] head, String text) {
        try {
            Path file = at(head[0]);
            Files.createDirectories(file.getParent());
            if (head.length == 1) {
                Files.writeString(file, text);
            } else if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                Files.createSymbolicLink(file, at(head[1]));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path at(String path) {
        return path.startsWith("~/") ? home.resolve(path.substring(2)) : root.resolve(path);
    }
}

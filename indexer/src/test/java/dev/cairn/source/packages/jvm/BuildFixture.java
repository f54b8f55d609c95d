package dev.cairn.source.packages.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.MoreCollectors;
import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.Ecosystem;
import dev.cairn.source.packages.Installation;
import dev.cairn.source.packages.InstalledFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A project beside a home folder with its build tool's store. In a POM, {@code [group:id:version]} is short for those
 * three elements, and {@code [group:id]} for the first two.
 */
final class BuildFixture {
    private static final Pattern COORDINATES =
            Pattern.compile("\\[([^:\\]\\s]++):([^:\\]\\s]++)(?::(\\S+?))?](?![\\]\\d])");

    final Path root;
    final Path home;
    final List<Path> allowed = new ArrayList<>();
    final Map<String, String> variables = new HashMap<>();
    Path store;

    private final Ecosystem ecosystem;
    private final List<String> paths = new ArrayList<>();

    private BuildFixture(Path scratch, Ecosystem ecosystem, String store) {
        this.root = InstalledFiles.real(scratch).resolve("project");
        this.home = root.resolveSibling("home");
        this.store = home.resolve(store);
        this.ecosystem = ecosystem;
        allowed.add(this.store);
    }

    static BuildFixture maven(Path scratch) {
        return new BuildFixture(scratch, new MavenEcosystem(), ".m2/repository");
    }

    static BuildFixture gradle(Path scratch) {
        return new BuildFixture(scratch, new GradleEcosystem(), ".gradle/caches/modules-2/files-2.1");
    }

    BuildFixture file(String path, String text) {
        if (!paths.contains(path)) {
            paths.add(path);
        }
        write(root.resolve(path), text);
        return this;
    }

    BuildFixture pom(String path, String body) {
        return file(path, project(body));
    }

    /** Installs each with its jar and its source jar, and no dependencies. */
    BuildFixture install(String... coordinates) {
        for (String each : coordinates) {
            installWith(each, "");
        }
        return this;
    }

    BuildFixture installWith(String coordinates, String body) {
        return installPom(coordinates, body)
                .installJar(coordinates, ".jar", "lib/Code.class")
                .installJar(coordinates, "-sources.jar", "lib/Code.java");
    }

    BuildFixture installPom(String coordinates, String body) {
        write(stored(coordinates, ".pom"), project("[" + coordinates + "]" + body));
        return this;
    }

    BuildFixture installJar(String coordinates, String suffix, String entry) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(entry));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        write(stored(coordinates, suffix), bytes.toByteArray());
        return this;
    }

    Path stored(String coordinates, String suffix) {
        String[] parts = coordinates.split(":");
        Path folder = ecosystem instanceof MavenEcosystem
                ? Path.of(parts[0].replace('.', '/'), parts[1], parts[2])
                : Path.of(parts[0], parts[1], parts[2], Integer.toHexString(suffix.hashCode()));
        return store.resolve(folder).resolve(parts[1] + "-" + parts[2] + suffix);
    }

    /** Each has its coordinates, and perhaps more elements after them. */
    static String dependencies(String... entries) {
        StringBuilder text = new StringBuilder("<dependencies>");
        for (String entry : entries) {
            text.append("<dependency>")
                    .append(entry.replaceFirst("^[^\\s<]++", "[$0]"))
                    .append("</dependency>");
        }
        return text + "</dependencies>";
    }

    static String managed(String... entries) {
        return "<dependencyManagement>" + dependencies(entries) + "</dependencyManagement>";
    }

    static String project(String body) {
        String elements = COORDINATES.matcher(body).replaceAll(found -> {
            String version = found.group(3) == null ? "" : "<version>$3</version>";
            return "<groupId>$1</groupId><artifactId>$2</artifactId>" + version;
        });
        return "<project>\n" + elements + "\n</project>\n";
    }

    List<Dependency> list() {
        return ecosystem.dependencies(new Installation(
                root,
                paths,
                home,
                variables,
                path -> path.startsWith(root) || allowed.stream().anyMatch(path::startsWith),
                file -> {}));
    }

    /** Missing and extra dependencies both fail. Each line is "[module] name version [indirect] [unavailable]". */
    void check(String expected) {
        assertThat(list())
                .map(BuildFixture::describe)
                .containsExactlyInAnyOrderElementsOf(expected.lines().toList());
    }

    Dependency named(String name) {
        return list().stream().filter(each -> each.name().equals(name)).collect(MoreCollectors.onlyElement());
    }

    String reason(String name) {
        return ((Dependency.Unavailable) named(name).location()).reason();
    }

    static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    private static void write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String describe(Dependency dependency) {
        return (dependency.module().isEmpty() ? "" : dependency.module() + " ")
                + dependency.name() + " "
                + (dependency.version().isEmpty() ? "?" : dependency.version())
                + (dependency.direct() ? "" : " indirect")
                + (dependency.location() instanceof Dependency.Unavailable ? " unavailable" : "");
    }
}

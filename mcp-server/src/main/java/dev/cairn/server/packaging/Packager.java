package dev.cairn.server.packaging;

import dev.cairn.core.Texts;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;

/** Packs a built checkout into {@code cairn-VERSION-PLATFORM.tar.gz}. */
public final class Packager {
    private static final List<String> CONTENTS = Texts.words("""
            bin docs models prompts LICENSE README.md CHANGELOG.md ARCHITECTURE.md mcp.json.example server.json
            """);
    private static final List<String> OWN_JARS =
            List.of("indexer/target/cairn-indexer.jar", "mcp-server/target/cairn-server.jar");
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int LARGEST_SHOWN = 8;

    private final Path checkout;
    private final Path target;
    private final Platform platform;
    private final String name;
    private final Map<String, Long> sizes = new HashMap<>();

    private Packager(Path checkout, String version, Platform platform) {
        this.checkout = checkout;
        this.target = checkout.resolve("mcp-server/target");
        this.platform = platform;
        this.name = "cairn-" + version + "-" + platform.id();
    }

    /** Takes the checkout, the version, the platform, the local Maven repository, and whether to add a runtime. */
    public static void main(String[] args) throws IOException {
        Packager packager = new Packager(Path.of(args[0]).toRealPath(), args[1], Platform.named(args[2]));
        System.out.print(packager.summary(packager.pack(new Notices(Path.of(args[3])), Boolean.parseBoolean(args[4]))));
    }

    private Path pack(Notices notices, boolean withRuntime) throws IOException {
        List<Path> libraries = takeLibraries();
        Path draft = target.resolve(name + ".draft");
        try (TarArchiveOutputStream tar = open(draft)) {
            addContents(tar);
            if (withRuntime && platform.isThisMachine()) {
                Path runtime = target.resolve("runtime");
                JavaRuntime.link(runtime);
                addTree(tar, target, runtime);
            }
            for (Path library : libraries) {
                notices.add(library);
                addLibrary(tar, library);
            }
            String preface = Files.readString(checkout.resolve("mcp-server/src/dist/notices-preface.txt"));
            Path file = Files.writeString(target.resolve("THIRD-PARTY-NOTICES.txt"), notices.write(preface));
            add(tar, file.getFileName().toString(), file);
        }
        return Files.move(draft, target.resolve(name + ".tar.gz"), StandardCopyOption.ATOMIC_MOVE);
    }

    private List<Path> takeLibraries() throws IOException {
        Path list = target.resolve("classpath.txt");
        List<Path> libraries = Stream.of(Files.readString(list).strip().split(":"))
                .map(Path::of)
                .toList();
        if (!platform.isThisMachine()) {
            // The checkout's launcher would run on these foreign natives. Without the list, it builds again.
            Files.delete(list);
        }
        return libraries;
    }

    private static TarArchiveOutputStream open(Path file) throws IOException {
        GzipParameters gzip = new GzipParameters();
        // Nearly all of it is jars, which are compressed already.
        gzip.setCompressionLevel(Deflater.NO_COMPRESSION);
        gzip.setBufferSize(BUFFER_BYTES);
        OutputStream compressed = new GzipCompressorOutputStream(Files.newOutputStream(file), gzip);
        TarArchiveOutputStream tar =
                new TarArchiveOutputStream(new BufferedOutputStream(compressed, BUFFER_BYTES), "UTF-8");
        tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
        return tar;
    }

    private void addContents(TarArchiveOutputStream tar) throws IOException {
        for (Path top :
                CONTENTS.stream().map(checkout::resolve).filter(Files::exists).toList()) {
            addTree(tar, checkout, top);
        }
        for (String jar : OWN_JARS) {
            add(tar, "lib/" + Path.of(jar).getFileName(), checkout.resolve(jar));
        }
    }

    private void addTree(TarArchiveOutputStream tar, Path base, Path top) throws IOException {
        try (Stream<Path> tree = Files.walk(top)) {
            for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
                add(tar, base.relativize(file).toString(), file);
            }
        }
    }

    /** A jar with nothing to drop stays as it is, with its signature. The others' entries are copied still compressed. */
    private void addLibrary(TarArchiveOutputStream tar, Path jar) throws IOException {
        String jarName = jar.getFileName().toString();
        try (ZipFile whole = ZipFile.builder().setPath(jar).get()) {
            Set<String> unneeded = platform.unneeded(
                    jarName,
                    Collections.list(whole.getEntries()).stream()
                            .map(ZipArchiveEntry::getName)
                            .toList());
            if (unneeded.isEmpty()) {
                add(tar, "lib/" + jarName, jar);
                return;
            }
            Path trimmed = target.resolve("trimmed.draft");
            try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(trimmed)) {
                whole.copyRawEntries(out, entry -> !unneeded.contains(entry.getName()));
            }
            add(tar, "lib/" + jarName, trimmed);
            Files.delete(trimmed);
        }
    }

    private void add(TarArchiveOutputStream tar, String path, Path file) throws IOException {
        if (sizes.put(path, Files.size(file)) != null) {
            throw new IllegalStateException("Two files of the archive would be named " + path);
        }
        TarArchiveEntry entry = new TarArchiveEntry(name + "/" + path);
        entry.setSize(Files.size(file));
        // The dates of Cairn's own jars order the builds of one version.
        entry.setModTime(Files.getLastModifiedTime(file));
        entry.setMode(
                path.startsWith("bin/") || (path.startsWith("runtime/") && Files.isExecutable(file)) ? 0755 : 0644);
        tar.putArchiveEntry(entry);
        Files.copy(file, tar);
        tar.closeArchiveEntry();
    }

    private String summary(Path archive) throws IOException {
        return line(Files.size(archive), archive.toString())
                + sizes.entrySet().stream()
                        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                        .limit(LARGEST_SHOWN)
                        .map(file -> line(file.getValue(), "  " + file.getKey()))
                        .collect(Collectors.joining());
    }

    private static String line(long bytes, String what) {
        return String.format(Locale.ROOT, "%6.1f MB  %s%n", bytes / 1e6, what);
    }
}

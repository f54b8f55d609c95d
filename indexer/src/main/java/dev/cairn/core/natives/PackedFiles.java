package dev.cairn.core.natives;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.LockFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.config.DataDirectory;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.jar.JarEntry;
import org.apache.commons.io.IOUtils;

/** Gives a file of a library's jar a place on the disk. */
public final class PackedFiles {

    private PackedFiles() {}

    /** Extracts the resources side by side, unless that was done before, and returns their folder. */
    public static Path extract(DataDirectory data, String name, String... resources) {
        return extract(data, name, RelativePaths::name, resources);
    }

    /** With {@code place}, which gives a resource's path within the folder. */
    public static Path extract(DataDirectory data, String name, UnaryOperator<String> place, String... resources) {
        Path natives = data.cache().resolve("natives");
        try {
            Path folder = natives.resolve(
                    "%s-%08x".formatted(name, entry(resources[0]).getCrc()));
            for (String resource : resources) {
                Path target = folder.resolve(place.apply(resource));
                if (!isWhole(target, resource)) {
                    Path parent = Objects.requireNonNull(target.getParent());
                    LockFile.inFolder(parent, new Cancellation(), () -> write(resource, target));
                }
            }
            return folder;
        } catch (IOException e) {
            throw data.unusable(e);
        }
    }

    /** Picks the name that a library gives this platform. */
    public static String platform(String linuxX64, String linuxArm, String macArm) {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch");
        if (system.equals("Linux") && processor.equals("amd64")) {
            return linuxX64;
        }
        if (processor.equals("aarch64") && (system.equals("Linux") || system.startsWith("Mac"))) {
            return system.equals("Linux") ? linuxArm : macArm;
        }
        throw ErrorCode.UNSUPPORTED.failure(
                "Cairn does not run on %s %s. It needs Linux (x64 or arm64) or macOS on Apple silicon; on Windows, use WSL.",
                system, processor);
    }

    /** Extracts and loads a library that lies in a folder of a jar. */
    static void load(DataDirectory data, String name, String jarFolder, String library) {
        load(extract(data, name, jarFolder + "/" + System.mapLibraryName(library)), library);
    }

    /** Loads a library from the folder that {@link #extract} returned. */
    static void load(Path folder, String library) {
        try {
            System.load(folder.resolve(System.mapLibraryName(library))
                    .toAbsolutePath()
                    .toString());
        } catch (UnsatisfiedLinkError e) {
            throw LoadFailures.explain(library, e, folder);
        }
    }

    private static void write(String resource, Path target) throws IOException {
        if (isWhole(target, resource)) {
            return;
        }
        Path draft = target.resolveSibling(".draft");
        try (InputStream in = locate(resource).openStream();
                FileOutputStream out = new FileOutputStream(draft.toFile())) {
            IOUtils.copyLarge(in, out, new byte[1 << 20]);
            out.getFD().sync();
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            // Half a library would keep a disk full that the other stores could still use.
            Files.deleteIfExists(draft);
        }
    }

    private static boolean isWhole(Path target, String resource) throws IOException {
        return target.toFile().length() == entry(resource).getSize();
    }

    private static JarEntry entry(String resource) throws IOException {
        return ((JarURLConnection) locate(resource).openConnection()).getJarEntry();
    }

    private static URL locate(String resource) {
        URL found = PackedFiles.class.getResource("/" + resource);
        if (found == null) {
            throw ErrorCode.UNSUPPORTED.failure("This build lacks %s. Build Cairn again on this machine.", resource);
        }
        return found;
    }
}

package dev.cairn.format.code.syntax;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.natives.LoadFailures;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import org.treesitter.TSLanguage;

/** Unpacks tree-sitter's libraries once. Left alone, the binding writes a new temporary copy at each start. */
final class NativeLibraries {
    private static final String FOLDER_PROPERTY = "tree-sitter-lib";

    private NativeLibraries() {}

    static synchronized TSLanguage load(String grammar, Path cache) {
        if (System.getProperty(FOLDER_PROPERTY) == null) {
            System.setProperty(FOLDER_PROPERTY, unpack("tree-sitter", cache).toString());
        }
        String library = "tree-sitter-" + grammar;
        Path file = unpack(library, cache).resolve(resourceName(library));
        try {
            return TSLanguage.load(file.toString(), library.replace('-', '_'));
        } catch (LinkageError e) {
            throw LoadFailures.explain(library, e, cache.resolve("tree-sitter"));
        }
    }

    /** Returns a folder, named after the library's checksum, that holds it under its resource name. */
    private static Path unpack(String library, Path cache) {
        String name = resourceName(library);
        URL resource = NativeLibraries.class.getClassLoader().getResource(name);
        if (resource == null) {
            throw new CairnException(
                    ErrorCode.UNSUPPORTED,
                    "The parser %s is not built for this platform. Use Linux, macOS or WSL.".formatted(name));
        }
        try {
            URLConnection connection = resource.openConnection();
            long version = connection instanceof JarURLConnection jar
                    ? jar.getJarEntry().getCrc()
                    : connection.getLastModified();
            Path folder = cache.resolve("tree-sitter").resolve(library + "-" + Long.toHexString(version));
            Path file = folder.resolve(name);
            if (!Files.exists(file) || Files.size(file) != connection.getContentLengthLong()) {
                write(connection, file);
            }
            return folder;
        } catch (IOException e) {
            throw new CairnException(
                    ErrorCode.STORE_FAILURE,
                    "Cannot unpack a parser into %s (%s). Make it writable, or set CAIRN_HOME to another folder."
                            .formatted(cache, CairnException.describe(e)),
                    e);
        }
    }

    private static void write(URLConnection source, Path file) throws IOException {
        Path draft = Files.createTempFile(Files.createDirectories(file.getParent()), "draft", ".tmp");
        try (InputStream in = source.getInputStream()) {
            Files.copy(in, draft, StandardCopyOption.REPLACE_EXISTING);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static String resourceName(String library) {
        String architecture = System.getProperty("os.arch").replace("amd64", "x86_64");
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        return system.startsWith("mac")
                ? "lib/" + architecture + "-macos-" + library + ".dylib"
                : "lib/" + architecture + "-" + system + "-gnu-" + library + ".so";
    }
}

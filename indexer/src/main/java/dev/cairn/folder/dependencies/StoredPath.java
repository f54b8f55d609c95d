package dev.cairn.folder.dependencies;

import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.source.packages.Dependency;
import java.util.HexFormat;

/**
 * What a file is called in the store. Both numbers are decimal, so that a search takes no part of them for a word.
 *
 * @param key stands for one version of one package
 * @param content stands for the file's bytes
 * @param words the package's name, for a search to match
 * @param path within the package
 */
record StoredPath(String key, String content, String words, String path) {
    static StoredPath of(Dependency dependency, String path, byte[] bytes) {
        return new StoredPath(keyOf(dependency), decimal(Hashes.content(bytes)), wordsOf(dependency), path);
    }

    static StoredPath of(StoredFile file) {
        String[] parts = file.path().split("/", 4);
        return new StoredPath(parts[0], parts[1], parts[2], parts[3]);
    }

    static String keyOf(Dependency dependency) {
        return decimal(
                Hashes.content(String.join("\n", dependency.ecosystem(), dependency.name(), dependency.version())));
    }

    boolean isOf(Dependency dependency) {
        return words.equals(wordsOf(dependency)) && key.equals(keyOf(dependency));
    }

    String whole() {
        return String.join("/", key, content, words, path);
    }

    private static String wordsOf(Dependency dependency) {
        return "_" + dependency.name().replace('/', '_');
    }

    private static String decimal(String hash) {
        return Long.toUnsignedString(HexFormat.fromHexDigitsToLong(hash, 0, 16));
    }
}

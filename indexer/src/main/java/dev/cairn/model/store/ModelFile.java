package dev.cairn.model.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * One file of a model, pinned by its size and checksum.
 *
 * @param path within the model's repository, and within its folder here
 */
public record ModelFile(String path, long bytes, String sha256) {
    /** Reads the file whole. */
    boolean matches(Path file) throws IOException {
        return Files.size(file) == bytes
                && new DigestUtils(DigestUtils.getSha256Digest())
                        .digestAsHex(file)
                        .equals(sha256);
    }
}

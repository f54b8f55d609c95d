package dev.cairn.model.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * What a file must be.
 *
 * @param hex a SHA-256 or, as the hub reports for small files, the SHA-1 that git gives a blob
 */
record Checksum(long bytes, String hex) {
    private static final int GIT_HEX_LENGTH = 40;

    boolean matches(Path file) throws IOException {
        if (Files.size(file) != bytes) {
            return false;
        }
        MessageDigest digest = hex.length() == GIT_HEX_LENGTH
                ? DigestUtils.updateDigest(DigestUtils.getSha1Digest(), "blob " + bytes + "\0")
                : DigestUtils.getSha256Digest();
        return HexFormat.of().formatHex(DigestUtils.digest(digest, file)).equalsIgnoreCase(hex);
    }
}

package dev.cairn.media.jobs;

import dev.cairn.media.plan.ResumePoint;
import dev.cairn.media.store.Asset;
import dev.cairn.media.subtitles.SubtitleName;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.apache.commons.codec.digest.DigestUtils;

/** What can be known of a folder's media without decoding it. Nothing outside the folder is read. */
public final class MediaFiles {
    private static final int PROBES = 8;
    private static final int PROBE_BYTES = 32 << 10;
    private static final long BLOCK_BYTES = 256L << 20;

    private final Path root;

    public MediaFiles(Path root) {
        this.root = root;
    }

    public static boolean isSubtitles(String path) {
        return SubtitleName.isSubtitles(path);
    }

    /** Whether a file is there that has a video's extension only because TypeScript has it too. */
    public boolean isCode(String path) {
        if (!TransportStreams.sharesExtensionWithCode(path)) {
            return false;
        }
        BasicFileAttributes file;
        try {
            file = Files.readAttributes(resolve(path), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        } catch (IOException | InvalidPathException gone) {
            return false;
        }
        try {
            return !file.isRegularFile() || !TransportStreams.isOne(resolve(path), file.size());
        } catch (IOException unreadable) {
            return true;
        }
    }

    public Path resolve(String path) {
        return root.resolve(path);
    }

    /** Empty unless a regular file is there, and not by way of a link, which could lead out or to an excluded file. */
    public Optional<Asset.Stamp> stamp(String path) {
        try {
            Path real = resolve(path).toRealPath();
            BasicFileAttributes file = Files.readAttributes(real, BasicFileAttributes.class);
            return file.isRegularFile() && real.equals(root.toRealPath().resolve(path))
                    ? Optional.of(
                            new Asset.Stamp(file.size(), file.lastModifiedTime().to(TimeUnit.MICROSECONDS)))
                    : Optional.empty();
        } catch (IOException | InvalidPathException gone) {
            return Optional.empty();
        }
    }

    /** The stamps of a folder's subtitle files by their names, under each name of a video that they could belong to. */
    Map<String, Map<String, String>> sidecarsIn(String folder) {
        Map<String, Map<String, String>> byOwner = new HashMap<>();
        for (String name : Objects.requireNonNullElse(resolve(folder).toFile().list(), new String[0])) {
            Optional<Asset.Stamp> stamp =
                    isSubtitles(name) ? stamp(folder.isEmpty() ? name : folder + "/" + name) : Optional.empty();
            stamp.filter(found -> found.bytes() > 0)
                    .ifPresent(found -> SubtitleName.of(name)
                            .owners()
                            .forEach(owner -> byOwner.computeIfAbsent(owner, unused -> new TreeMap<>())
                                    .put(name, found.bytes() + "@" + found.modified())));
        }
        return byOwner;
    }

    /** A hash of the file's size and of a few parts from its start to its end. */
    String fingerprint(String path) throws IOException {
        MessageDigest digest = DigestUtils.getSha256Digest();
        try (FileChannel file = FileChannel.open(resolve(path))) {
            long size = file.size();
            for (int probe = 0; probe < PROBES; probe++) {
                update(digest, file, Math.max(0, size - PROBE_BYTES) * probe / (PROBES - 1), PROBE_BYTES);
            }
            return size + ":" + HexFormat.of().formatHex(digest.digest());
        }
    }

    /** A hash of the whole file, a block at a time. The checkpoint counts blocks, and carries the hash so far. */
    ResumePoint hashBlock(String path, ResumePoint from) throws IOException {
        MessageDigest digest = DigestUtils.getSha256Digest();
        digest.update(from.carry().getBytes(StandardCharsets.US_ASCII));
        try (FileChannel file = FileChannel.open(resolve(path))) {
            update(digest, file, Math.round(from.seconds()) * BLOCK_BYTES, BLOCK_BYTES);
        }
        return new ResumePoint(from.seconds() + 1, HexFormat.of().formatHex(digest.digest()));
    }

    static boolean isWhole(ResumePoint hashed, Asset.Stamp stamp) {
        return Math.round(hashed.seconds()) * BLOCK_BYTES >= stamp.bytes();
    }

    private static void update(MessageDigest digest, FileChannel file, long offset, long bytes) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate((int) Math.min(bytes, 1 << 20));
        for (long done = 0;
                done < bytes
                        && file.read(buffer.limit((int) Math.min(buffer.capacity(), bytes - done)), offset + done) > 0;
                buffer.clear()) {
            done += buffer.position();
            digest.update(buffer.flip());
        }
    }
}

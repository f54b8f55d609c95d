package dev.cairn.server.engine;

import dev.cairn.api.ErrorCode;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Hashes;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.Optional;
import java.util.Set;

/** The files through which the processes of one data directory find each other. */
public record EngineFiles(DataDirectory data, Path socketFolder) {
    private static final Set<PosixFilePermission> PRIVATE = PosixFilePermissions.fromString("rwx------");

    public EngineFiles(DataDirectory data) {
        // Not TMPDIR: clients start fronts with different environments, and all must arrive at the same socket.
        this(data, Path.of("/tmp", "cairn-" + hash(data)));
    }

    private static String hash(DataDirectory data) {
        return Long.toHexString(Hashes.key(AbsolutePaths.real(data.home()).toString()));
    }

    public Path socket() {
        return socketFolder.resolve("engine.sock");
    }

    /** For {@link HookFront}, which has no time for the handshake on the other. */
    Path hookSocket() {
        return socketFolder.resolve("hook.sock");
    }

    /** Names the engine that was started last, which may be gone. */
    public Path pid() {
        return data.home().resolve("engine.pid");
    }

    Path engineLock() {
        return data.home().resolve("engine.lock");
    }

    /** Held by the one front that is starting an engine. */
    Path startLock() {
        return data.home().resolve("start.lock");
    }

    /** The engine's temporary folder, emptied when it starts and when it ends. */
    Path scratch() {
        return data.home().resolve("tmp");
    }

    Path log() {
        return data.logs().resolve("engine.log");
    }

    /** What the engine's JVM and native libraries print. */
    Path console() {
        return data.logs().resolve("engine.out");
    }

    static FileChannel openLock(Path file) throws IOException {
        return FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    void createSocketFolder() throws IOException {
        try {
            Files.createDirectory(socketFolder, PosixFilePermissions.asFileAttribute(PRIVATE));
        } catch (FileAlreadyExistsException e) {
            checkSocketFolder();
        }
    }

    /** Empty if no engine listens. */
    Optional<Wire> tryConnect() {
        try {
            return Optional.of(new Wire(connect(socket())));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    SocketChannel connect(Path socket) throws IOException {
        checkSocketFolder();
        return SocketChannel.open(UnixDomainSocketAddress.of(socket));
    }

    private void checkSocketFolder() throws IOException {
        PosixFileAttributes folder =
                Files.readAttributes(socketFolder, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (!folder.isDirectory()
                || !folder.permissions().equals(PRIVATE)
                || !folder.owner().equals(currentUser())) {
            throw ErrorCode.STORE_FAILURE.failure(
                    "Cannot use %s for the engine's socket: it is not a folder private to this user. Delete it, or set CAIRN_HOME to another folder.",
                    socketFolder);
        }
    }

    private UserPrincipal currentUser() throws IOException {
        // A container's user often has no name to look up.
        Path self = Path.of("/proc/self");
        return Files.exists(self)
                ? Files.getOwner(self)
                : socketFolder
                        .getFileSystem()
                        .getUserPrincipalLookupService()
                        .lookupPrincipalByName(System.getProperty("user.name"));
    }
}

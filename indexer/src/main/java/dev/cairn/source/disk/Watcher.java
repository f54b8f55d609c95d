package dev.cairn.source.disk;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Collects the paths that changed in the folders that a scan has listed. It has no thread: its owner polls it. */
public final class Watcher implements AutoCloseable {
    /** Registers a folder with the system; a test's stand-in refuses, as a system at its limit does. */
    @FunctionalInterface
    public interface Registrar {
        Registrar SYSTEM = (folder, service) -> folder.register(
                service,
                StandardWatchEventKinds.ENTRY_CREATE,
                StandardWatchEventKinds.ENTRY_MODIFY,
                StandardWatchEventKinds.ENTRY_DELETE);

        WatchKey register(Path folder, WatchService service) throws IOException;
    }

    /** A change of one of these may change what its whole folder holds. */
    private static final Set<String> RULE_FILES = Set.of(".gitignore", ".cairnignore", ".cairn.json");

    private static final int MAX_BUFFERS_DRAINED = 64;

    private final Path root;
    private final Registrar registrar;
    private final Map<WatchKey, String> folders = new HashMap<>();
    private @Nullable WatchService service;
    private @Nullable String trouble;
    private @Nullable WatchKey rootKey;
    private boolean rootWasReplaced;

    public Watcher(Path root, Registrar registrar) {
        this.root = root;
        this.registrar = registrar;
        // Elsewhere the JDK's service only polls, and less often than scans do.
        if (!System.getProperty("os.name").equals("Linux")) {
            trouble = "This platform reports no file changes, so the folder is scanned instead.";
            return;
        }
        try {
            service = root.getFileSystem().newWatchService();
        } catch (IOException e) {
            giveUp(e);
        }
    }

    /** Whether every change will be reported. */
    public synchronized boolean isReliable() {
        return service != null;
    }

    /** A sentence for status, once the watcher has overflowed or given up. */
    public synchronized Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    public synchronized void watch(String folder) {
        if (service == null) {
            return;
        }
        try {
            WatchKey key = registrar.register(root.resolve(folder), service);
            folders.put(key, folder);
            if (folder.isEmpty()) {
                // The system says nothing when the root is moved away and another folder takes its name.
                rootWasReplaced |= rootKey != null && !rootKey.equals(key);
                rootKey = key;
            }
        } catch (NoSuchFileException | NotDirectoryException | AccessDeniedException e) {
            // The scan meets the same fault, and deals with it.
        } catch (IOException e) {
            giveUp(e);
        }
    }

    /** Like {@link #poll}, but first lets the JDK's thread take in what the system has queued: registering waits for it. */
    public synchronized Set<String> drain() {
        Set<String> changed = new HashSet<>();
        // That thread takes in one buffer of events at a time.
        for (int buffer = 0; buffer < MAX_BUFFERS_DRAINED; buffer++) {
            watch("");
            Set<String> more = poll();
            if (more.isEmpty()) {
                break;
            }
            changed.addAll(more);
        }
        return changed;
    }

    /** The paths to scan again since the last call; "" is the whole folder. */
    public synchronized Set<String> poll() {
        Set<String> changed = new HashSet<>(rootWasReplaced ? Set.of("") : Set.of());
        rootWasReplaced = false;
        for (WatchKey key = next(); key != null; key = next()) {
            String folder = folders.getOrDefault(key, "");
            for (WatchEvent<?> event : key.pollEvents()) {
                changed.add(pathOf(folder, event));
            }
            if (!key.reset()) {
                folders.remove(key);
                changed.add(folder);
            }
        }
        return changed;
    }

    @Override
    public synchronized void close() {
        IOUtils.closeQuietly(service);
        service = null;
        folders.clear();
    }

    private String pathOf(String folder, WatchEvent<?> event) {
        if (event.kind().equals(StandardWatchEventKinds.OVERFLOW)) {
            trouble = "The watcher overflowed on a burst of changes, and those folders were scanned instead.";
            return folder;
        }
        String name = event.context().toString();
        boolean cameOrWent = !event.kind().equals(StandardWatchEventKinds.ENTRY_MODIFY);
        if (RULE_FILES.contains(name) || name.indexOf('\uFFFD') >= 0 || (cameOrWent && affectsSiblings(name))) {
            return folder;
        }
        return folder.isEmpty() ? name : folder + "/" + name;
    }

    /** A name with a bracket decides how a glob is read. */
    private static boolean affectsSiblings(String name) {
        return name.equals(".git")
                || name.startsWith("[")
                || GeneratedFolders.MANIFEST.matcher(name).matches();
    }

    private @Nullable WatchKey next() {
        return service == null ? null : service.poll();
    }

    private void giveUp(IOException cause) {
        trouble =
                "The watcher stopped (%s), so the folder is scanned instead. Raise fs.inotify.max_user_watches and max_user_instances to bring it back."
                        .formatted(cause.getMessage());
        close();
    }
}

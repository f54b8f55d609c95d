package dev.cairn.link.java;

import com.github.javaparser.ast.CompilationUnit;
import dev.cairn.api.CairnException;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.java.Stubs.FileStub;
import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The stubs of recently read texts, by hash. Thread-safe; bounded, and given up when memory is short. */
final class StubCache {
    private static final int MAX_FILES = 20_000;

    private final Map<String, SoftReference<FileStub>> byHash = new LinkedHashMap<>(256, 0.75f, true);

    /** Spares a second parse of a file that was parsed in full. */
    void offer(ProjectFile file, CompilationUnit unit) {
        if (cached(file.hash()) == null) {
            keep(file.hash(), StubReader.file(unit));
        }
    }

    /** A file whose declarations cannot be parsed declares nothing; linking it reports why. */
    FileStub of(ProjectFile file) {
        FileStub stub = cached(file.hash());
        if (stub == null) {
            String text = file.text();
            try {
                stub = StubReader.file(SourceParser.parseDeclarations(text));
            } catch (CairnException | StackOverflowError e) {
                stub = FileStub.EMPTY;
            }
            keep(file.hash(), stub);
        }
        return stub;
    }

    private synchronized @Nullable FileStub cached(String hash) {
        SoftReference<FileStub> reference = byHash.get(hash);
        return reference == null ? null : reference.get();
    }

    private synchronized void keep(String hash, FileStub stub) {
        byHash.put(hash, new SoftReference<>(stub));
        if (byHash.size() > MAX_FILES) {
            byHash.remove(byHash.keySet().iterator().next());
        }
    }
}

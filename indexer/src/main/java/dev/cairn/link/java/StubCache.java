package dev.cairn.link.java;

import com.github.javaparser.ast.CompilationUnit;
import com.google.common.cache.CacheBuilder;
import dev.cairn.api.CairnException;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.java.Stubs.FileStub;
import java.util.Map;

/** The stubs of recently read texts, by hash. Thread-safe; bounded, and given up when memory is short. */
final class StubCache {
    private static final int MAX_FILES = 20_000;

    private final Map<String, FileStub> byHash = CacheBuilder.newBuilder()
            .maximumSize(MAX_FILES)
            .softValues()
            .<String, FileStub>build()
            .asMap();

    void clear() {
        byHash.clear();
    }

    /** Spares a second parse of a file that was parsed in full. */
    void offer(ProjectFile file, CompilationUnit unit) {
        byHash.computeIfAbsent(file.hash(), unused -> StubReader.file(unit));
    }

    /** A file whose declarations cannot be parsed declares nothing; linking it reports why. */
    FileStub of(ProjectFile file) {
        FileStub stub = byHash.get(file.hash());
        if (stub == null) {
            String text = file.text();
            try {
                stub = StubReader.file(SourceParser.parseDeclarations(text));
            } catch (CairnException | StackOverflowError e) {
                stub = FileStub.EMPTY;
            }
            byHash.put(file.hash(), stub);
        }
        return stub;
    }
}

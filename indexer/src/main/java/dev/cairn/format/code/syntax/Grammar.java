package dev.cairn.format.code.syntax;

import dev.cairn.api.ErrorCode;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.natives.LoadFailures;
import dev.cairn.core.natives.PackedFiles;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Duration;
import org.treesitter.TSInputEncoding;
import org.treesitter.TSLanguage;
import org.treesitter.TSParseState;
import org.treesitter.TSParser;
import org.treesitter.TSParserProgress;
import org.treesitter.TSReader;
import org.treesitter.TSTree;

/** A tree-sitter grammar. Its library stays loaded for the life of the process. */
public final class Grammar {
    private static final int CHUNK_BYTES = 16 * 1024;

    /** Where the binding looks for its own library. Without it, it writes a new temporary copy at each start. */
    private static final String FOLDER_PROPERTY = "tree-sitter-lib";

    private final TSLanguage language;
    private final GrammarTables tables;

    private Grammar(TSLanguage language) {
        this.language = language;
        this.tables = new GrammarTables(language);
        LayoutCheck.run(language, tables);
    }

    /** Loads the grammar of the artifact "tree-sitter-NAME", which is extracted into the cache if it is not there. */
    public static synchronized Grammar load(String name, DataDirectory data) {
        if (System.getProperty(FOLDER_PROPERTY) == null) {
            Path folder = PackedFiles.extract(data, "tree-sitter", path -> path, resource("tree-sitter"));
            System.setProperty(FOLDER_PROPERTY, folder.toString());
        }
        String library = "tree-sitter-" + name;
        Path folder = PackedFiles.extract(data, library, path -> path, resource(library));
        try {
            return new Grammar(
                    TSLanguage.load(folder.resolve(resource(library)).toString(), library.replace('-', '_')));
        } catch (LinkageError e) {
            throw LoadFailures.explain(library, e, folder);
        }
    }

    private static String resource(String library) {
        return "lib/"
                + PackedFiles.platform(
                        "x86_64-linux-gnu-" + library + ".so",
                        "aarch64-linux-gnu-" + library + ".so",
                        "aarch64-macos-" + library + ".dylib");
    }

    /** Throws {@link ErrorCode#LIMIT_EXCEEDED} for syntax that nests deeper, or takes more processor time, than allowed. */
    public SyntaxTree parse(String source, int maxDepth, Duration maxTime) {
        try (TSParser parser = new TSParser()) {
            parser.setLanguage(language);
            try (TSTree tree = parse(parser, source, maxTime)) {
                return TreeCopier.copy(tree, source, tables, maxDepth);
            }
        }
    }

    static TSTree parse(TSParser parser, String source, Duration maxTime) {
        TSTree tree = parser.parseWithOptions(
                new byte[CHUNK_BYTES],
                null,
                utf16(source),
                TSInputEncoding.TSInputEncodingUTF16LE,
                new Deadline(maxTime));
        if (tree == null) {
            throw ErrorCode.LIMIT_EXCEEDED.failure(
                    "parsing it took over %d s; if it is generated, add it to .cairnignore", maxTime.toSeconds());
        }
        return tree;
    }

    TSLanguage language() {
        return language;
    }

    GrammarTables tables() {
        return tables;
    }

    /** As UTF-16, an offset in the tree is twice the index in the string, whatever characters precede it. */
    private static TSReader utf16(String source) {
        return (buffer, offset, position) -> {
            int from = Math.min(source.length(), offset / Character.BYTES);
            int to = Math.min(source.length(), from + buffer.length / Character.BYTES);
            if (to < source.length() && Character.isHighSurrogate(source.charAt(to - 1))) {
                to--;
            }
            ByteBuffer.wrap(buffer)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asCharBuffer()
                    .put(source, from, to);
            return (to - from) * Character.BYTES;
        };
    }

    /** Counts the thread's processor time, so that a busy or sleeping machine makes no parse time out. */
    private static final class Deadline implements TSParserProgress {
        private final long started = System.nanoTime();
        private final long half;
        private long processorTimeAtHalf = -1;

        Deadline(Duration limit) {
            this.half = limit.toNanos() / 2;
        }

        /** That clock is slow to load and to read, so the first half is measured in elapsed time. */
        @Override
        public boolean progress(TSParseState state) {
            if (System.nanoTime() - started < half) {
                return false;
            }
            long now = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            if (processorTimeAtHalf < 0) {
                processorTimeAtHalf = now;
            }
            return now - processorTimeAtHalf >= half;
        }
    }
}

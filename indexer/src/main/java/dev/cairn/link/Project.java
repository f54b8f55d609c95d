package dev.cairn.link;

import com.google.common.collect.FluentIterable;
import dev.cairn.core.Hashes;
import dev.cairn.format.LinkKeys;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One thread's view of a folder while it links some files. It caches look-ups, and records who made them. */
public final class Project {
    /** A file's links and ends, and what they were drawn from: the files of some hashed keys, and some whole texts. */
    public record Linked(List<Link> links, List<LinkEnd> ends, long[] dependencies, List<ProjectFile> textsRead) {}

    private record TextOf(ProjectFile file) {}

    /** A cached answer, and the answers that it was computed from. */
    private static final class Answer {
        final List<Answer> inputs = new ArrayList<>(0);
        long key;

        @Nullable
        ProjectFile textOf;

        @Nullable
        Object value;

        @Nullable
        Answer lastReader;

        @Nullable
        Answer lastCollector;
    }

    private final String folderName;
    private final BiFunction<String, Long, List<ProjectFile>> files;
    private final Map<String, Answer> lookups = new HashMap<>();
    private final Map<Object, Answer> memos = new HashMap<>();
    private Answer current = new Answer();

    /** @param files gives the files that provide a key, by {@link Hashes#key}, in path order */
    public Project(String folderName, LongFunction<List<ProjectFile>> files) {
        this(folderName, (key, hash) -> files.apply(hash));
    }

    /** @param files is given a key and its hash */
    public Project(String folderName, BiFunction<String, Long, List<ProjectFile>> files) {
        this.folderName = folderName;
        this.files = files;
    }

    /** The last part of the folder's own path, which no file's path holds. */
    public String folderName() {
        return folderName;
    }

    public @Nullable ProjectFile file(String path) {
        List<ProjectFile> found = providing(LinkKeys.path(path));
        return found.isEmpty() ? null : found.get(0);
    }

    /** The files that provide a key of {@link LinkKeys} or of a format's own, in path order. */
    @SuppressWarnings("unchecked")
    public List<ProjectFile> providing(String key) {
        Answer answer = lookups.get(key);
        if (answer == null) {
            answer = new Answer();
            answer.key = Hashes.key(key);
            answer.value = files.apply(key, answer.key);
            lookups.put(key, answer);
        }
        return (List<ProjectFile>) read(answer);
    }

    /** A file's text, for a linker that reads more of it than its shape covers. Any edit of it then links the reader again. */
    public String textOf(ProjectFile file) {
        return memo(new TextOf(file), () -> {
            current.textOf = file;
            return file.text();
        });
    }

    /**
     * Computes a value once for all files, and records its look-ups for each file that uses it. This is the only safe
     * cache of anything that was learnt from a look-up. The value must follow from the key alone, and must not ask for
     * its own key: guard cycles within the computation.
     */
    @SuppressWarnings("unchecked")
    public <T> T memo(Object key, Supplier<T> computation) {
        Answer answer = memos.get(key);
        if (answer == null) {
            answer = new Answer();
            compute(answer, computation);
            memos.put(key, answer);
        }
        return (T) read(answer);
    }

    /** The same, for a computation that may find nothing. */
    public <T> @Nullable T memoOrNull(Object key, Supplier<@Nullable T> computation) {
        return memo(key, () -> Optional.ofNullable(computation.get())).orElse(null);
    }

    public Linked link(Linker linker, ProjectFile file) {
        Answer root = new Answer();
        compute(root, () -> linker.link(file, this));
        LongStream.Builder keys = LongStream.builder();
        List<ProjectFile> texts = new ArrayList<>();
        Deque<Answer> open = new ArrayDeque<>(root.inputs);
        while (!open.isEmpty()) {
            Answer answer = open.pop();
            if (answer.lastCollector != root) {
                answer.lastCollector = root;
                open.addAll(answer.inputs);
                if (answer.textOf != null) {
                    texts.add(answer.textOf);
                } else if (answer.key != 0) {
                    keys.add(answer.key);
                }
            }
        }
        List<?> results = (List<?>) Objects.requireNonNull(root.value);
        root.value = null;
        root.inputs.clear();
        return new Linked(
                FluentIterable.from(results).filter(Link.class).toList(),
                FluentIterable.from(results).filter(LinkEnd.class).toList(),
                keys.build().toArray(),
                texts);
    }

    private void compute(Answer answer, Supplier<?> computation) {
        Answer outer = current;
        current = answer;
        try {
            answer.value = computation.get();
        } finally {
            current = outer;
        }
    }

    private Object read(Answer answer) {
        if (answer.lastReader != current) {
            answer.lastReader = current;
            current.inputs.add(answer);
        }
        return Objects.requireNonNull(answer.value);
    }
}

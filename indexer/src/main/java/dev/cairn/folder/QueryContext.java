package dev.cairn.folder;

import dev.cairn.api.Call;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One query's needs, its time and its notes. For one thread. */
public final class QueryContext {
    /** All of a query's waits together, so that it ends before a client's time-out. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

    /** How much of a scan a query needs. */
    public enum Need {
        /** Words, of media only. A folder that is gone can still answer that. */
        MEDIA,
        WORDS,
        EDGES
    }

    private final Need need;
    private final Call call;
    private final long began = System.nanoTime();
    private final Set<String> notes = Collections.synchronizedSet(new LinkedHashSet<>());

    QueryContext(Need need, Call call) {
        this.need = need;
        this.call = call;
    }

    public Need need() {
        return need;
    }

    public Call call() {
        return call;
    }

    /** Any thread may add one. */
    public void note(String sentence) {
        notes.add(sentence);
    }

    /** On the scale of {@link System#nanoTime}. */
    public long deadlineIn(Duration wait) {
        return began + Math.min(System.nanoTime() - began + wait.toNanos(), LONGEST_WAIT.toNanos());
    }

    List<String> notes() {
        return List.copyOf(notes);
    }
}

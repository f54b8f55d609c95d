package dev.cairn.server.render;

import dev.cairn.api.Place;
import dev.cairn.api.Reply;
import dev.cairn.core.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What surrounds a result in a reply, and how it is to be written.
 *
 * @param maxChars the whole reply's budget
 */
public record Envelope(
        List<String> notes, boolean severalRoots, @Nullable String commit, boolean json, int maxChars) {
    static final String MASK = "[masked]";

    private static final String CUT = "…\ntruncated: raise max_chars.";

    public Envelope {
        notes = Notes.within(maxChars, notes);
    }

    public static Envelope of(Reply<?> reply, boolean json, int maxChars) {
        return new Envelope(reply.notes(), reply.severalRoots(), reply.commit(), json, maxChars);
    }

    /** For a result that comes with no notes. */
    public static Envelope plain(boolean json, int maxChars) {
        return new Envelope(List.of(), false, null, json, maxChars);
    }

    /** A path that the caller can hand back: absolute where it sees several folders. */
    String path(Path root, String path) {
        return severalRoots ? root + "/" + path : path;
    }

    String path(Path root, String path, @Nullable String dependency) {
        return dependency == null ? path(root, path) : Cite.file(path, dependency);
    }

    /** A place's path and lines, or page. */
    String cite(Place place) {
        return Cite.place(
                path(place.root(), place.path(), place.dependency()), place.startLine(), place.endLine(), place.page());
    }

    boolean fits(String body) {
        return body.length() <= maxChars && wrap(body).length() <= maxChars;
    }

    /** The text for as many of {@code items} as fit. The body itself says what it leaves out. */
    String text(int items, IntFunction<String> body) {
        String whole = body.apply(items);
        if (items <= 1 || fits(whole)) {
            return text(whole);
        }
        return text(body.apply(largest(1, items - 1, count -> fits(body.apply(count)))));
    }

    /** The text, cut wherever the budget ends if it must be. */
    String text(String body) {
        String whole = wrap(body);
        return whole.length() <= maxChars ? whole : Texts.head(whole, maxChars - CUT.length()) + CUT;
    }

    /** The greatest number in a range that passes, or else the least. */
    static int largest(int least, int most, IntPredicate passes) {
        // The whole needs no word on what was cut, so it may fit where one item fewer would not.
        if (most <= least || passes.test(most)) {
            return most;
        }
        int low = least;
        int high = most - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (passes.test(middle)) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    String wrap(String body) {
        return Cite.linePer(notes, note -> "Note: " + note)
                + (body.endsWith("\n") ? body.substring(0, body.length() - 1) : body)
                + (body.contains(MASK) ? "\nmasked: true (secret values are hidden)" : "")
                + (commit == null ? "" : "\ncommit: " + commit);
    }
}

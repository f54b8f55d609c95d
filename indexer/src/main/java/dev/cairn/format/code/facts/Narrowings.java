package dev.cairn.format.code.facts;

import dev.cairn.format.code.language.Flag;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.outline.Mark;
import dev.cairn.format.code.outline.Outline;
import dev.cairn.format.code.syntax.Node;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The regions of a file in which a check has given a name a more exact type. */
final class Narrowings {
    private static final int LONGEST_SUBJECT = 80;

    /** How many earlier regions of a name may have ended within the one that still holds. */
    private static final int MOST_SKIPPED = 16;

    private record Region(int end, Node type) {}

    private final Outline outline;
    private final Map<String, TreeMap<Integer, Region>> bySubject = new HashMap<>();

    Narrowings(Outline outline) {
        this.outline = outline;
        for (Mark mark : outline.marks().narrowings()) {
            Node subject = mark.part(Part.NAME);
            Node body = mark.part(Part.BODY);
            Node type = mark.node();
            if (subject != null && body != null) {
                // A "where" clause follows the type parameter that it bounds.
                int start =
                        outline.marks().has(subject, Flag.IGNORE) ? body.start() : Math.max(body.start(), type.end());
                bySubject
                        .computeIfAbsent(outline.nameOf(subject), unused -> new TreeMap<>())
                        .putIfAbsent(start, new Region(body.end(), type));
            }
        }
    }

    @Nullable
    Node typeOf(Node name) {
        boolean possible = !bySubject.isEmpty() && name.end() - name.start() <= LONGEST_SUBJECT;
        TreeMap<Integer, Region> regions = possible ? bySubject.get(outline.nameOf(name)) : null;
        return regions == null
                ? null
                : regions.headMap(name.start(), true).descendingMap().values().stream()
                        .limit(MOST_SKIPPED)
                        .filter(region -> name.end() <= region.end())
                        .map(Region::type)
                        .findFirst()
                        .orElse(null);
    }
}

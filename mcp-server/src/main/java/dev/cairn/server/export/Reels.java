package dev.cairn.server.export;

import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Names each source's reel: as the camera did, or else after its file, so that no two files share a name by chance. */
final class Reels {
    private static final int CMX_CHARS = 8;

    /** What today's programs take. A camera's own name relinks only if it is whole. */
    private static final int LONG_CHARS = 32;

    /** An EDL reads these as black, bars, or no reel at all. */
    private static final Set<String> RESERVED = Set.of("", "AX", "AUX", "BL", "BLK", "BLACK", "BARS");

    private final Map<Source, String> names = new HashMap<>();

    Reels(List<Source> sources) {
        Set<String> taken = new HashSet<>(RESERVED);
        for (Source source : sources) {
            String own = word(Objects.requireNonNullElse(source.footage().reel(), ""));
            if (!RESERVED.contains(own.toUpperCase(Locale.ROOT))) {
                names.put(source, Texts.head(own, LONG_CHARS));
                taken.add(own.toUpperCase(Locale.ROOT));
            }
        }
        sources.forEach(source -> names.computeIfAbsent(source, unused -> afterFile(source, taken)));
    }

    String of(Source source) {
        return Objects.requireNonNull(names.get(source));
    }

    private static String afterFile(Source source, Set<String> taken) {
        String stem = word(RelativePaths.stem(source.name())).toUpperCase(Locale.ROOT);
        String base = stem.isEmpty() ? "REEL" : stem;
        String name = Texts.head(base, CMX_CHARS);
        for (int number = 2; !taken.add(name); number++) {
            String suffix = "_" + number;
            name = Texts.head(base, CMX_CHARS - suffix.length()) + suffix;
        }
        return name;
    }

    private static String word(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^A-Za-z0-9-]+", "_")
                .replaceAll("^_|_$", "");
    }
}

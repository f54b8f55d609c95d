package dev.cairn.format.transcript;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the language that is spoken for longest. It is detected anew after each silence, and may be wrong for a few words. */
public final class SpokenLanguage {
    private final Map<String, Double> seconds = new TreeMap<>();

    public void add(@Nullable String language, double startS, double endS) {
        if (language != null) {
            seconds.merge(language, endS - startS, Double::sum);
        }
    }

    public Optional<String> main() {
        return seconds.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(longest -> LanguageTags.normalise(longest.getKey()));
    }
}

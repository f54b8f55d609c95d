package dev.cairn.link.document;

import dev.cairn.api.Resolution;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.Passage;
import dev.cairn.format.document.CodeName;
import dev.cairn.link.Lists;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the symbols that a written name means. */
record SymbolFinder(Project project) {
    private static final Set<String> DATA_KINDS = Set.of("field", "property", "variable");

    List<MentionTarget> find(CodeName name) {
        return name.isCommonWord() ? List.of() : project.memo(name, () -> search(name));
    }

    private List<MentionTarget> search(CodeName name) {
        List<MentionTarget> candidates = namesakes(name.last());
        if (name.parts().size() > 1) {
            List<MentionTarget> qualified = Lists.filter(candidates, target -> fits(name.parts(), target));
            return qualified.isEmpty() ? throughVariable(name, candidates) : choose(qualified);
        }
        if (name.isUnmistakable()) {
            return choose(candidates);
        }
        List<MentionTarget> callable = choose(Lists.filter(
                candidates, target -> !DATA_KINDS.contains(target.symbol().kind())));
        return callable.size() == 1 ? List.of(callable.get(0).guessed()) : List.of();
    }

    /** One for each symbol: the first of its overloads. */
    private List<MentionTarget> namesakes(String name) {
        List<MentionTarget> found = new ArrayList<>();
        for (ProjectFile file : project.providing(LinkKeys.symbol(name))) {
            Set<String> seen = new HashSet<>();
            List<Passage> passages = file.passages();
            for (int index = 0; index < passages.size(); index++) {
                Passage passage = passages.get(index);
                if (passage.contract() != null
                        && passage.symbol().endsWith(name)
                        && passage.name().equals(name)
                        && seen.add(passage.symbol())) {
                    found.add(new MentionTarget(file, index, Resolution.RESOLVED));
                }
            }
        }
        return found;
    }

    /** A type goes before its constructors, and the product before its tests. */
    private static List<MentionTarget> choose(List<MentionTarget> candidates) {
        List<MentionTarget> types =
                preferring(candidates, target -> !target.symbol().kind().equals("constructor"));
        return MentionTarget.among(
                preferring(types, target -> !TestPaths.isTest(target.file().path())));
    }

    private static List<MentionTarget> preferring(List<MentionTarget> candidates, Predicate<MentionTarget> preferred) {
        List<MentionTarget> chosen = Lists.filter(candidates, preferred);
        return chosen.isEmpty() ? candidates : chosen;
    }

    /** The qualifiers name the enclosing types and then, in order, folders or the file. */
    private static boolean fits(List<String> written, MentionTarget target) {
        List<String> symbol = List.of(target.symbol().symbol().split("\\.", -1));
        int shared = Math.min(written.size(), symbol.size());
        if (!written.subList(written.size() - shared, written.size())
                .equals(symbol.subList(symbol.size() - shared, symbol.size()))) {
            return false;
        }
        String path = target.file().path();
        List<String> places = List.of((RelativePaths.parent(path) + "/" + RelativePaths.stem(path)).split("/", -1));
        int from = 0;
        for (String qualifier : written.subList(0, written.size() - shared)) {
            int found = places.subList(from, places.size()).indexOf(qualifier);
            if (found < 0) {
                return false;
            }
            from += found + 1;
        }
        return true;
    }

    /** As in {@code outbox.send()}, where a variable is named after its type. */
    private static List<MentionTarget> throughVariable(CodeName name, List<MentionTarget> candidates) {
        String variable = name.parts().get(name.parts().size() - 2);
        String member = "." + variable.replace("_", "") + "." + name.last();
        boolean plausible = name.parts().size() == 2 && Character.isLowerCase(variable.charAt(0));
        return choose(candidates.stream()
                .filter(target -> plausible
                        && ("." + target.symbol().symbol())
                                .toLowerCase(Locale.ROOT)
                                .endsWith(member.toLowerCase(Locale.ROOT)))
                .map(MentionTarget::guessed)
                .toList());
    }
}

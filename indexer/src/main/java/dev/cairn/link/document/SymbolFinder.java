package dev.cairn.link.document;

import dev.cairn.api.Resolution;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.format.DeclaredSymbol;
import dev.cairn.format.LinkKeys;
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

    /** A name without a qualifier says nothing if more files than this declare it, tests aside. */
    private static final int MOST_DECLARING_FILES = 128;

    private record Namesake(ProjectFile file, DeclaredSymbol symbol) {}

    List<MentionTarget> find(CodeName name) {
        return name.isCommonWord() ? List.of() : project.memo(name, () -> search(name));
    }

    private List<MentionTarget> search(CodeName name) {
        List<ProjectFile> files = project.providing(LinkKeys.symbol(name.last()));
        if (name.parts().size() > 1) {
            List<Namesake> candidates = namesakes(name.last(), files);
            List<Namesake> qualified = Lists.filter(candidates, target -> fits(name.parts(), target));
            return qualified.isEmpty() ? throughVariable(name, candidates) : choose(qualified);
        }
        if (files.stream()
                .filter(file -> !TestPaths.isTest(file.path()))
                .skip(MOST_DECLARING_FILES)
                .findAny()
                .isPresent()) {
            return List.of();
        }
        List<Namesake> candidates = namesakes(name.last(), files);
        if (name.isUnmistakable()) {
            return choose(candidates);
        }
        List<MentionTarget> callable = choose(Lists.filter(
                candidates, target -> !DATA_KINDS.contains(target.symbol().kind())));
        return callable.size() == 1 ? List.of(callable.get(0).guessed()) : List.of();
    }

    /** One for each symbol: the first of its overloads. */
    private static List<Namesake> namesakes(String name, List<ProjectFile> files) {
        List<Namesake> found = new ArrayList<>();
        for (ProjectFile file : files) {
            Set<String> seen = new HashSet<>();
            for (DeclaredSymbol symbol : file.symbolsNamed(name)) {
                if (seen.add(symbol.symbol())) {
                    found.add(new Namesake(file, symbol));
                }
            }
        }
        return found;
    }

    /** A type goes before its constructors, and the product before its tests. */
    private static List<MentionTarget> choose(List<Namesake> candidates) {
        List<Namesake> types =
                preferring(candidates, target -> !target.symbol().kind().equals("constructor"));
        return MentionTarget.among(Lists.map(
                preferring(types, target -> !TestPaths.isTest(target.file().path())),
                target -> new MentionTarget(target.file(), target.symbol().ordinal(), Resolution.RESOLVED)));
    }

    private static List<Namesake> preferring(List<Namesake> candidates, Predicate<Namesake> preferred) {
        List<Namesake> chosen = Lists.filter(candidates, preferred);
        return chosen.isEmpty() ? candidates : chosen;
    }

    /** The qualifiers name the enclosing types and then, in order, folders or the file. */
    private static boolean fits(List<String> written, Namesake target) {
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
    private static List<MentionTarget> throughVariable(CodeName name, List<Namesake> candidates) {
        String variable = name.parts().get(name.parts().size() - 2);
        String member = "." + variable.replace("_", "") + "." + name.last();
        boolean plausible = name.parts().size() == 2 && Character.isLowerCase(variable.charAt(0));
        return choose(candidates.stream()
                        .filter(target -> plausible
                                && ("." + target.symbol().symbol())
                                        .toLowerCase(Locale.ROOT)
                                        .endsWith(member.toLowerCase(Locale.ROOT)))
                        .toList())
                .stream()
                .map(MentionTarget::guessed)
                .toList();
    }
}

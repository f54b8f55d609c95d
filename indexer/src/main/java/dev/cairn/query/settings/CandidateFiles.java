package dev.cairn.query.settings;

import com.google.common.collect.Sets;
import dev.cairn.api.ContentKind;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Texts;
import dev.cairn.projection.words.Terms;
import dev.cairn.query.FolderScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Asks the word index for the files that may hold a key, in any spelling. */
final class CandidateFiles {
    private static final int MAX_PARTS = 16;

    /** Code with one of these may hold no more than the start of a key. */
    private static final List<String> BINDING_WORDS = Texts.words(
            "configurationproperties configmapping getsection getrequiredsection bindconfiguration getconnectionstring envprefix registeras");

    private CandidateFiles() {}

    /** Those that have all of its parts come first. */
    static List<StoredFile> of(SettingKey key, FolderScope scope) {
        List<String> parts = Terms.parts(key.text()).stream().limit(MAX_PARTS).toList();
        if (parts.isEmpty()) {
            return List.of();
        }
        Set<Integer> whole = withAll(parts, scope);
        Set<Integer> started = new HashSet<>();
        for (int end = 1; end <= parts.size(); end++) {
            started.addAll(with(String.join("", parts.subList(0, end)), scope));
        }
        Set<Integer> binding = new HashSet<>();
        BINDING_WORDS.forEach(word -> binding.addAll(with(word, scope)));
        // A file's name or a client's connection name stands for the first parts.
        Set<Integer> ended = with(parts.get(parts.size() - 1), scope);
        boolean isConnection = key.squeezed().startsWith("connectionstrings");
        Stream<StoredFile> partial = files(Sets.difference(Sets.union(started, ended), whole), scope)
                .filter(file -> (started.contains(file.id())
                                && (file.kind() == ContentKind.CONFIG || binding.contains(file.id())))
                        || (ended.contains(file.id())
                                && (LiteralKeys.isNamedAsSection(file.path())
                                        || (isConnection && file.language().equals("csharp")))));
        return Stream.concat(files(whole, scope), partial).toList();
    }

    /** Neighbouring parts may be written as one word. */
    private static Set<Integer> withAll(List<String> parts, FolderScope scope) {
        List<Set<Integer>> upTo = new ArrayList<>();
        for (int end = 1; end <= parts.size(); end++) {
            Set<Integer> files = new HashSet<>(with(String.join("", parts.subList(0, end)), scope));
            for (int start = 1; start < end; start++) {
                if (!upTo.get(start - 1).isEmpty()) {
                    files.addAll(Sets.intersection(
                            upTo.get(start - 1), with(String.join("", parts.subList(start, end)), scope)));
                }
            }
            upTo.add(files);
        }
        return upTo.get(parts.size() - 1);
    }

    private static Set<Integer> with(String word, FolderScope scope) {
        return scope.terms().filesWith(Terms.stem(word), scope.catalog());
    }

    private static Stream<StoredFile> files(Set<Integer> ids, FolderScope scope) {
        return ids.stream()
                .flatMap(id -> scope.catalog().file(id).stream())
                .filter(StoredFile::isIndexed)
                .sorted(Comparator.comparing(StoredFile::path));
    }
}

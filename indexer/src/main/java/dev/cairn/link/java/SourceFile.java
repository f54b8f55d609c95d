package dev.cairn.link.java;

import dev.cairn.format.Passage;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.java.Stubs.FileStub;
import dev.cairn.link.java.Stubs.TypeStub;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A Java, Kotlin or Scala file of the project: its classes, and the passages that stand for its declarations. */
final class SourceFile {
    /** The kinds of passage that may stand for each category of declaration. */
    enum Category {
        TYPE,
        CALLABLE,
        FIELD;

        static Category of(Passage passage) {
            return switch (passage.kind()) {
                case "method", "constructor", "function" -> CALLABLE;
                case "field", "constant", "property", "variable" -> FIELD;
                default -> TYPE;
            };
        }
    }

    private record Place(Category category, String name, int line) {}

    static final int NO_PASSAGE = -1;

    final ProjectFile file;
    final FileStub stub;
    final JavaScope scope;
    private final Map<String, ClassSymbol> types = new LinkedHashMap<>();
    private final Map<Place, List<Integer>> passages = new HashMap<>();

    SourceFile(ProjectFile file, FileStub stub) {
        this.file = file;
        this.stub = stub;
        this.scope = JavaScope.root(this);

        for (TypeStub type : stub.types()) {
            types.put(type.name(), new ClassSymbol(type, FactKeys.qualified(stub.packageName(), type.name()), scope));
        }
    }

    @Nullable
    ClassSymbol type(String name) {
        return types.get(name);
    }

    List<ClassSymbol> allTypes() {
        return types.values().stream().flatMap(ClassSymbol::withMemberTypes).toList();
    }

    /**
     * The passage of a declaration, or {@link #NO_PASSAGE}.
     *
     * @param owner the enclosing class's name, which with {@code ordinal} tells namesakes on one line apart
     */
    int passage(Category category, String owner, String name, int line, int ordinal) {
        if (passages.isEmpty()) {
            indexPassages();
        }
        List<Integer> found = passages.getOrDefault(new Place(category, name, line), List.of());
        if (found.size() > 1) {
            List<Integer> owned = Lists.filter(
                    found, index -> ("." + file.passages().get(index).symbol()).endsWith("." + owner + "." + name));
            found = owned.isEmpty() ? found : owned;
        }
        return found.isEmpty() ? NO_PASSAGE : found.get(Math.min(ordinal, found.size() - 1));
    }

    private void indexPassages() {
        List<Passage> all = file.passages();
        for (int index = 0; index < all.size(); index++) {
            Passage passage = all.get(index);
            if (passage.contract() != null) {
                Place place = new Place(Category.of(passage), passage.name(), passage.nameLine());
                passages.computeIfAbsent(place, unused -> new ArrayList<>(1)).add(index);
            }
        }
    }
}

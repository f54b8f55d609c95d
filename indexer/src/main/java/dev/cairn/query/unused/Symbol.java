package dev.cairn.query.unused;

import com.google.common.base.CharMatcher;
import dev.cairn.api.Contract;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import dev.cairn.projection.words.Terms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A declaration, with what its header says of it.
 *
 * @param owner what encloses it or, for a method that stands beside its type, that type if the file has it
 * @param addedModifiers those that a statement elsewhere gives it
 */
record Symbol(
        StoredFile file,
        Chunk chunk,
        Contract contract,
        @Nullable Symbol owner,
        List<String> addedModifiers) {
    private static final Set<String> TYPES = Texts.wordSet("class interface enum struct trait type");
    private static final Set<String> CALLABLES = Texts.wordSet("function method constructor");
    private static final Set<String> DYNAMIC = Texts.wordSet("python javascript typescript vue svelte ruby php bash");
    private static final Set<String> SCRIPTS = Texts.wordSet("javascript typescript vue svelte");
    private static final CharMatcher SIGILS = CharMatcher.anyOf("#$@?!=");
    private static final Pattern DECORATOR = Pattern.compile("[\\w.]+(?::+[\\w.]+)*");

    Symbol(StoredFile file, Chunk chunk, Contract contract, @Nullable Symbol owner) {
        this(file, chunk, contract, owner, List.of());
    }

    /** A file's symbols, in its order. */
    static List<Symbol> allOf(StoredFile file, CatalogReader catalog) {
        List<Chunk> chunks = catalog.chunks(file.id());
        Map<String, Symbol> types = new HashMap<>();
        for (Chunk chunk : chunks) {
            Passage passage = chunk.passage();
            if (passage.contract() != null && TYPES.contains(passage.kind())) {
                types.putIfAbsent(passage.symbol() + ".", new Symbol(file, chunk, passage.contract(), null));
            }
        }
        Map<Integer, Symbol> byOrdinal = new LinkedHashMap<>();
        for (Chunk chunk : chunks) {
            Passage passage = chunk.passage();
            if (passage.contract() != null) {
                Symbol owner = byOrdinal.getOrDefault(passage.parent(), types.get(passage.qualifier()));
                byOrdinal.put(chunk.ordinal(), new Symbol(file, chunk, passage.contract(), owner));
            }
        }
        return List.copyOf(byOrdinal.values());
    }

    /** With the symbols that enclose it. Empty for a chunk that is no symbol. */
    static Optional<Symbol> of(Chunk chunk, CatalogReader catalog) {
        Passage passage = chunk.passage();
        Symbol owner = passage.parent() < 0
                ? null
                : of(catalog.chunks(chunk.fileId()).get(passage.parent()), catalog)
                        .orElse(null);
        return Optional.ofNullable(passage.contract())
                .map(contract -> new Symbol(catalog.fileOf(chunk), chunk, contract, owner));
    }

    /** A name as it stands between other characters: without "$", "#" or Ruby's "?". */
    static String wordOf(String name) {
        return SIGILS.trimFrom(name);
    }

    long id() {
        return chunk.id();
    }

    Passage passage() {
        return chunk.passage();
    }

    String name() {
        return wordOf(passage().name());
    }

    String kind() {
        return passage().kind();
    }

    String language() {
        return file.language();
    }

    boolean isIn(String... languages) {
        return Arrays.asList(languages).contains(language());
    }

    boolean isScript() {
        return isScript(language());
    }

    static boolean isScript(String language) {
        return SCRIPTS.contains(language);
    }

    /** Whether any object with a member of the right name will do in its language. */
    boolean isDynamic() {
        return isDynamic(language());
    }

    static boolean isDynamic(String language) {
        return DYNAMIC.contains(language);
    }

    boolean isType() {
        return TYPES.contains(kind());
    }

    boolean isCallable() {
        return CALLABLES.contains(kind());
    }

    boolean isMember() {
        return owner == null ? !passage().qualifier().isEmpty() : !owner.kind().equals("module") || isIn("ruby");
    }

    /** Itself, then each owner. */
    Stream<Symbol> andOwners() {
        return Stream.iterate(this, Objects::nonNull, Symbol::owner);
    }

    /** Whether one of these words stands before its name. */
    boolean has(String... modifiers) {
        String signature = contract.signature();
        List<String> words = new ArrayList<>(addedModifiers);
        Terms.forEachWord(signature, words::add);
        List<String> before = words.contains(name()) ? words.subList(0, words.indexOf(name())) : words;
        return Arrays.stream(modifiers).anyMatch(before::contains);
    }

    /** Whether nothing outside its type or file can name it. */
    boolean isPrivate() {
        return has("private", "fileprivate") || passage().name().startsWith("#");
    }

    /** Whether code in another package could name it. */
    boolean isVisibleOutside() {
        return switch (language()) {
            case "python" -> !name().startsWith("_");
            case "go" -> Character.isUpperCase(name().charAt(0));
            case "java", "csharp", "razor", "swift" -> has("public", "protected", "open");
            case "rust" -> has("pub") && !has("crate", "super");
            case "c", "cpp" -> !has("static");
            default -> (isScript() && !isMember()) ? has("export", "exports") : !(isPrivate() || has("internal"));
        };
    }

    /** The simple names of its annotations, attributes or decorators. */
    List<String> decorators() {
        return contract.decorators().stream()
                .map(written -> {
                    Matcher name = DECORATOR.matcher(written);
                    // Brackets may hold several attributes, and the first does not speak for them.
                    boolean several = written.startsWith("[")
                            && written.replaceAll("\\(.*?\\)", "").contains(",");
                    return name.find() && !several ? name.group().replaceFirst(".*[.:]", "") : written;
                })
                .toList();
    }
}

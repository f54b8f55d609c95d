package dev.cairn.query.unused;

import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Edge;
import dev.cairn.format.Passage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says which supertypes of a folder's types lie outside it, where no edge shows what they declare. For one query. */
final class Ancestry {
    /** Stands for supertypes that cannot be read from the header. */
    private static final String UNKNOWN = "?";

    private static final int DEEPEST = 40;

    /** Supertypes that neither register their subtypes nor call methods of unusual names. */
    private static final Pattern PLAIN = Pattern.compile("""
            (?x) \\w*(Exception|Error) | Serializable | Cloneable | [oO]bject | ABC | Generic | BaseModel | SQLModel | TypedDict
            | NamedTuple | (Int|Str)?Enum | str | int | byte | short | long""");

    private static final Pattern KEYWORD = Pattern.compile("\\b(?:extends|implements|with)\\b|(?<!:):(?!:)");
    private static final Pattern END = Pattern.compile("\\b(?:where|permits)\\b|[{=]");
    private static final Pattern NAME = Pattern.compile("[\\w.:\\\\]*\\w");

    private final CatalogReader catalog;
    private final Map<Long, Set<String>> foreign = new HashMap<>();
    private final Map<Long, Boolean> open = new HashMap<>();

    Ancestry(CatalogReader catalog) {
        this.catalog = catalog;
    }

    /** Whether a framework or a scan of the program's types could find a type by what it extends. */
    boolean isDiscoverable(Symbol type) {
        Set<String> outside = foreign(type.chunk(), 0);
        return !written(type.passage(), type.language()).isEmpty() && (outside.isEmpty() || !arePlain(outside));
    }

    /** Whether a type's methods may override a library's: in itself, or in a subtype that it is mixed into. */
    boolean meetsLibrary(Symbol type) {
        return meetsLibrary(type.chunk(), 0);
    }

    private boolean meetsLibrary(Chunk type, int depth) {
        Boolean known = open.putIfAbsent(type.id(), true);
        if (known != null || depth == DEEPEST) {
            return Objects.requireNonNullElse(known, true);
        }
        boolean meets = !arePlain(foreign(type, 0))
                || catalog.edgesTo(type.id(), LinkType.EXTENDS).stream()
                        .flatMap(edge -> catalog.chunk(edge.from()).stream())
                        .anyMatch(subtype -> meetsLibrary(subtype, depth + 1));
        open.put(type.id(), meets);
        return meets;
    }

    private static boolean arePlain(Set<String> names) {
        return names.stream().allMatch(name -> PLAIN.matcher(name).matches());
    }

    private Set<String> foreign(Chunk type, int depth) {
        Set<String> known = foreign.putIfAbsent(type.id(), Set.of(UNKNOWN));
        if (known != null || depth == DEEPEST) {
            return Objects.requireNonNullElse(known, Set.of(UNKNOWN));
        }
        String language = catalog.fileOf(type).language();
        Set<String> names = new HashSet<>(written(type.passage(), language));
        Set<String> inherited = new HashSet<>();
        for (Edge edge : catalog.edgesFrom(type.id())) {
            if ((edge.type() == LinkType.EXTENDS || edge.type() == LinkType.IMPLEMENTS)
                    && edge.resolution() == Resolution.RESOLVED) {
                catalog.chunk(edge.to()).ifPresent(supertype -> {
                    // A Ruby project may only reopen a library's class.
                    if (!language.equals("ruby")) {
                        names.remove(supertype.passage().name());
                    }
                    inherited.addAll(foreign(supertype, depth + 1));
                });
            }
        }
        names.addAll(inherited);
        foreign.put(type.id(), names);
        return names;
    }

    /** The simple names of the supertypes in a type's header. */
    static List<String> written(Passage type, String language) {
        String header = type.contract() == null ? "…" : type.contract().signature();
        if (header.endsWith("…") || header.contains("partial ")) {
            return List.of(UNKNOWN);
        }
        String list = switch (language) {
            case "python" -> after(withoutBrackets(header, "[", "]"), '(');
            case "ruby" -> after(header, '<');
            case "go", "rust" -> "";
            default -> {
                String flat = END.split(withoutBrackets(header, "<([", ">)]"), 2)[0];
                Matcher first = KEYWORD.matcher(flat);
                yield first.find()
                        ? KEYWORD.matcher(flat.substring(first.start())).replaceAll(",")
                        : "";
            }
        };
        return NAME.matcher(list)
                .results()
                .map(name -> name.group().replaceFirst(".*\\W", ""))
                .toList();
    }

    private static String after(String text, char mark) {
        return text.indexOf(mark) < 0 ? "" : text.substring(text.indexOf(mark) + 1);
    }

    private static String withoutBrackets(String text, String opening, String closing) {
        StringBuilder kept = new StringBuilder();
        int depth = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (opening.indexOf(c) >= 0) {
                depth++;
            } else if (closing.indexOf(c) >= 0) {
                depth = Math.max(0, depth - 1);
            } else if (depth == 0) {
                kept.append(c);
            }
        }
        return kept.toString();
    }
}

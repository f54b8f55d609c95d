package dev.cairn.format.code.facts;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A declaration as the linker sees it. Compared by identity. */
public final class Declared {
    /** Ordinals are stored: add at the end. */
    public enum Modifier {
        HAS_BODY,
        EXPORTED,
        OPTIONAL,
        REST,
        EXTENDED,
        STATIC,
        PRIVATE,
        /** A member that only an assignment declares, so a supertype may have declared it already. */
        ASSIGNED,
        /** A variable that has the name of what it stands for, as {@code a} has in {@code const {a} = b}. */
        SHORTHAND,
        /** A function whose result a framework passes to parameters of its name. */
        INJECTABLE
    }

    private static final Splitter SEGMENTS =
            Splitter.on(CharMatcher.anyOf(".:\\ ")).omitEmptyStrings();

    Kind kind = Kind.FILE;
    String name = "";
    int modifiers;
    int passage = -1;

    @Nullable
    Declared parent;

    @Nullable
    Expr type;

    @Nullable
    Expr value;

    @Nullable
    Expr owner;

    @Nullable
    Expr expected;

    List<Expr> supertypes = List.of();
    List<Declared> parameters = List.of();
    List<Declared> typeParameters = List.of();
    List<Declared> members = List.of();
    List<Declared> wildcards = List.of();

    /** The number under which it was written or read, or 0. */
    int id;

    private final Facts file;
    private volatile @Nullable Map<String, List<Declared>> membersByName;

    Declared(Facts file) {
        this.file = file;
    }

    static <T> List<T> plus(List<T> list, T element) {
        List<T> grown = list.isEmpty() ? new ArrayList<>(4) : list;
        grown.add(element);
        return grown;
    }

    /** The parts of a path such as "a.b", "a::b" or "a\\b". */
    public static List<String> segments(String path) {
        return SEGMENTS.splitToList(path);
    }

    public Facts file() {
        return file;
    }

    public Kind kind() {
        return kind;
    }

    public String name() {
        return name;
    }

    public boolean is(Modifier modifier) {
        return (modifiers & (1 << modifier.ordinal())) != 0;
    }

    void set(Modifier modifier, boolean holds) {
        modifiers |= holds ? 1 << modifier.ordinal() : 0;
    }

    /** The index of its passage, or -1 if it is no symbol. */
    public int passage() {
        return passage;
    }

    public @Nullable Declared parent() {
        return parent;
    }

    /** The declared type, a function's result, a type parameter's bound, or what an alias or anonymous class is. */
    public @Nullable Expr type() {
        return type;
    }

    /** Without a type: the initial or returned value, or what is imported or exported. */
    public @Nullable Expr value() {
        return value;
    }

    /** The type that it belongs to, if it is written outside that type. */
    public @Nullable Expr owner() {
        return owner;
    }

    /** A value of the type that a lambda has to fit. */
    public @Nullable Expr expected() {
        return expected;
    }

    public List<Expr> supertypes() {
        return supertypes;
    }

    public List<Declared> parameters() {
        return parameters;
    }

    public List<Declared> typeParameters() {
        return typeParameters;
    }

    /** What can be named through it. Constructors are listed under "". */
    public List<Declared> members() {
        return members;
    }

    public List<Declared> members(String wanted) {
        Map<String, List<Declared>> byName = membersByName;
        if (byName == null) {
            byName = new HashMap<>();
            for (Declared member : members) {
                String key = member.kind == Kind.CONSTRUCTOR ? "" : member.name;
                byName.put(key, plus(byName.getOrDefault(key, List.of()), member));
                if (member.kind == Kind.CONSTRUCTOR && !member.name.equals(name)) {
                    byName.put(member.name, plus(byName.getOrDefault(member.name, List.of()), member));
                }
            }
            membersByName = byName;
        }
        return byName.getOrDefault(wanted, List.of());
    }

    /** The imports and exports of every name of something. */
    public List<Declared> wildcards() {
        return wildcards;
    }

    /** Whether other files' links may depend on it, which is so if the file's shape covers it. */
    public boolean isInShape() {
        return id <= file.declaredInShape;
    }

    /** The package that holds what is declared directly within this one; "" is the global one. */
    public String namespace() {
        if (parent == null) {
            return file.language().modules() == Language.Modules.GO ? RelativePaths.parent(file.path()) : "";
        }
        return kind == Kind.PACKAGE ? FactKeys.qualified(parent.namespace(), name) : parent.namespace();
    }

    /** Whether it is the file or a package, and so no type or function. */
    public boolean isNamespace() {
        return kind == Kind.FILE || kind == Kind.PACKAGE;
    }
}

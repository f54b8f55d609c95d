package dev.cairn.format.code.outline;

import dev.cairn.format.code.language.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A region of source in which names can be declared. */
public final class LexicalScope {
    private final @Nullable LexicalScope parent;
    private final Declaration owner;
    private final boolean block;
    private final Map<String, List<Declaration>> names = new HashMap<>();

    LexicalScope(@Nullable LexicalScope parent, Declaration owner, boolean block) {
        this.parent = parent;
        this.owner = owner;
        this.block = block;
    }

    public @Nullable LexicalScope parent() {
        return parent;
    }

    /** The innermost declaration that holds this scope. */
    public Declaration owner() {
        return owner;
    }

    /** Whether what is declared here is out of reach from elsewhere. */
    public boolean isLocal() {
        Kind kind = owner.kind();
        return block || !(kind.hasMembers() || kind == Kind.FILE || kind == Kind.PACKAGE);
    }

    /** In the order of the source. */
    public List<Declaration> named(String name) {
        return names.getOrDefault(name, List.of());
    }

    void declare(Declaration declaration) {

        names.computeIfAbsent(declaration.name(), unused -> new ArrayList<>(1)).add(declaration);
    }
}

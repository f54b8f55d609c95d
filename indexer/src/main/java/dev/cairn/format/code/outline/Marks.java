package dev.cairn.format.code.outline;

import dev.cairn.format.code.language.Flag;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.language.Role;
import dev.cairn.format.code.syntax.Captured;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.format.code.syntax.SyntaxTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The captures of one tree, by node. */
public final class Marks {
    private final SyntaxTree tree;
    private final List<Optional<Enum<?>>> meanings;
    private final int[] flags;
    private final @Nullable Mark[] roles;
    private final @Nullable Mark[] typed;
    private final List<Mark> narrowings = new ArrayList<>();
    private final @Nullable Mark[] declarations;
    private final @Nullable Mark[] byIdentity;

    Marks(SyntaxTree tree, List<Optional<Enum<?>>> meanings) {
        this.tree = tree;
        this.meanings = meanings;
        int size = tree.nodes().size();
        flags = new int[size];
        roles = new Mark[size];
        typed = new Mark[size];
        declarations = new Mark[size];
        byIdentity = new Mark[size];
    }

    public SyntaxTree tree() {
        return tree;
    }

    public boolean has(Node node, Flag flag) {
        return (flags[node.index()] & (1 << flag.ordinal())) != 0;
    }

    boolean hasFlags(Node node) {
        return flags[node.index()] != 0;
    }

    public @Nullable Mark role(Node node) {
        return roles[node.index()];
    }

    /** See {@link Role#TYPED}. */
    public @Nullable Mark typed(Node node) {
        return typed[node.index()];
    }

    public List<Mark> narrowings() {
        return narrowings;
    }

    /** Whether the node is the name in a declaration. */
    public boolean isDeclaredName(Node node) {
        Mark mark = byIdentity[node.index()];
        return mark != null && mark.identity() != null;
    }

    /** In the order of their names. */
    List<Mark> declarations(Node node) {
        if (declarations[node.index()] == null) {
            return List.of();
        }
        List<Mark> marks = new ArrayList<>(1);
        for (Mark mark = declarations[node.index()]; mark != null; mark = mark.next) {
            if (!mark.overruled && mark.meaning != Kind.MORE) {
                marks.add(mark);
            }
        }
        Collections.reverse(marks);
        return marks;
    }

    void add(int pattern, Captured captures) {
        for (Captured each = captures; each != null; each = each.earlier()) {
            Enum<?> meaning = meanings.get(each.capture()).orElse(null);
            if (meaning instanceof Flag) {
                flags[each.node().index()] |= 1 << meaning.ordinal();
            } else if (meaning instanceof Role) {
                addRole(mark(each.node(), meaning, pattern, captures));
            } else if (meaning instanceof Kind) {
                addDeclaration(mark(each.node(), meaning, pattern, captures));
            }
        }
    }

    private Mark mark(Node node, Enum<?> meaning, int pattern, Captured captures) {
        Mark mark = new Mark(node, meaning, meaning == Kind.MORE ? Integer.MAX_VALUE : pattern);
        for (Captured each = captures; each != null; each = each.earlier()) {
            if (meanings.get(each.capture()).orElse(null) instanceof Part part) {
                mark.parts[part.ordinal()] = each.node();
            }
        }
        return mark;
    }

    private void addRole(Mark mark) {
        if (mark.meaning == Role.NARROWING) {
            narrowings.add(mark);
            return;
        }
        @Nullable Mark[] byNode = mark.meaning == Role.TYPED ? typed : roles;
        Mark known = byNode[mark.node.index()];
        if (known == null) {
            byNode[mark.node.index()] = mark;
        } else {
            known.merge(mark);
        }
    }

    private void addDeclaration(Mark mark) {
        int identity = Objects.requireNonNullElse(mark.identity(), mark.node).index();
        Mark known = byIdentity[identity];
        if (known != null && known.node.equals(mark.node)) {
            known.merge(mark);
        } else if (known == null || mark.pattern < known.pattern) {
            if (known != null) {
                known.overruled = true;
            }
            byIdentity[identity] = mark;
            mark.next = declarations[mark.node.index()];
            declarations[mark.node.index()] = mark;
        }
    }
}

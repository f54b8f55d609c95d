package dev.cairn.format.code.facts;

import dev.cairn.api.LinkType;
import dev.cairn.format.Passage;
import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.language.Flag;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.language.Role;
import dev.cairn.format.code.outline.Declaration;
import dev.cairn.format.code.outline.Mark;
import dev.cairn.format.code.outline.Marks;
import dev.cairn.format.code.outline.Outline;
import dev.cairn.format.code.syntax.Node;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Lists the places that may become edges: one for each written name. */
final class SiteCollector {
    private final Marks marks;
    private final ExprBuilder expressions;
    private final Facts facts;
    private final IntUnaryOperator lineAt;
    private final BitSet skipped = new BitSet();
    /** One more than the passage of the innermost symbol at each offset. */
    private final int[] symbolAt;

    private final int[] passageAtLine;

    SiteCollector(
            Outline outline, ExprBuilder expressions, Facts facts, List<Passage> passages, IntUnaryOperator lineAt) {
        this.marks = outline.marks();
        this.expressions = expressions;
        this.facts = facts;
        this.lineAt = lineAt;
        int length = marks.tree().source().length();
        symbolAt = new int[length + 1];
        int previousEnd = 0;
        for (Declaration symbol : outline.declarations()) {
            if (symbol.passage() >= 0 && !symbol.isImpliedField()) {
                // Variables that are declared together share the start of their statement.
                int start =
                        previousEnd <= symbol.node().start() ? Math.max(previousEnd, symbol.start()) : symbol.start();
                Arrays.fill(symbolAt, start, symbol.end(), symbol.passage() + 1);
                previousEnd = symbol.end();
            }
        }
        passageAtLine = new int[lineAt.applyAsInt(length) + 1];
        for (int i = 0; i < passages.size(); i++) {
            int end = Math.min(passageAtLine.length, passages.get(i).endLine() + 1);
            Arrays.fill(passageAtLine, Math.min(end, passages.get(i).startLine()), end, i);
        }
    }

    /** Says that the names within a node are no uses. */
    void skip(@Nullable Node node) {
        if (node != null) {
            skipped.set(node.start(), node.end());
        }
    }

    void addImport(Expr imported, Declared declaration) {
        add(LinkType.IMPORTS, imported, imported.offset, declaration);
    }

    void addSupertype(LinkType type, Expr supertype, Declared subtype) {
        Expr name = supertype.head();
        if (name.isName() && name.offset >= 0) {
            name.claimed = true;
            add(type, name, name.offset, subtype);
        }
    }

    /** Takes the nodes in order. */
    void visit(Node node, @Nullable Mark role) {
        facts.writesUrl = facts.writesUrl
                || (marks.has(node, Flag.LITERAL) && !skipped.get(node.start()) && UrlLiterals.is(node, marks.tree()));
        if (role != null && !(role.role() == Role.ENTRY && node.equals(role.part(Part.VALUE)))) {
            visit(role, expressions.of(node, Usage.VALUE));
        } else if (marks.has(node, Flag.USE) && !marks.has(node, Flag.IGNORE) && !skipped.get(node.start())) {
            // In the object {a}, a name is declared and used at once.
            if (role != null || !marks.isDeclaredName(node)) {
                addUse(expressions.of(node, Usage.VALUE));
            }
        }
    }

    private void visit(Mark role, Expr expr) {
        if (skipped.get(role.node().start())) {
            return;
        }
        switch (role.role()) {
            case CALL, NEW, INITIALISE -> {
                if (expr.target != null) {
                    addCall(expr);
                }
            }
            case MEMBER -> {
                Node name = role.part(Part.NAME);
                if (name != null && !marks.isDeclaredName(name)) {
                    addUse(expr);
                }
            }
            case GENERIC -> {
                Node type = role.part(Part.TYPE);
                if (type != null && !marks.isDeclaredName(type)) {
                    addUse(expr);
                }
            }
            case TYPE_OF -> addUse(expr.target());
            case MODULE -> add(LinkType.IMPORTS, expr, role.node().start(), null);
            default -> {}
        }
    }

    private void addCall(Expr call) {
        Expr callee = call.target().head();
        if (callee.offset >= 0 && callee.op() != Op.MODULE && !isParameter(callee)) {
            callee.claimed |= call.op() != Op.INITIALISE;
            add(LinkType.CALLS, call, callee.offset, null);
        }
    }

    private static boolean isParameter(Expr name) {
        return name.op() == Op.BOUND
                && name.declared().kind == Kind.PARAMETER
                && name.declared().passage < 0
                && !name.declared().is(Declared.Modifier.SHORTHAND);
    }

    /** The member that a key, a named argument or a pattern names. */
    void addMember(@Nullable Expr member) {
        if (member != null && !skipped.get(member.offset)) {
            add(LinkType.USES, member, member.offset, null);
        }
    }

    void addUse(Expr written) {
        Expr name = written.head();
        boolean local = name.op() == Op.BOUND
                && name.declared().passage < 0
                && !name.declared().kind.isImport()
                && !name.declared().is(Declared.Modifier.SHORTHAND);
        if (name.isName() && !name.claimed && !local && name.offset >= 0) {
            name.claimed = true;
            add(LinkType.USES, written, name.offset, null);
        }
    }

    private void add(LinkType type, Expr expr, int offset, @Nullable Declared subject) {
        facts.sites.add(new Site(type, expr, lineAt.applyAsInt(offset), passageAt(offset), subject));
    }

    int passageAt(int offset) {
        return symbolAt[offset] > 0 ? symbolAt[offset] - 1 : passageAtLine[lineAt.applyAsInt(offset)];
    }
}

package dev.cairn.format.code.outline;

import com.google.common.base.CharMatcher;
import dev.cairn.core.Texts;
import dev.cairn.format.code.language.Flag;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.language.Role;
import dev.cairn.format.code.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The declarations and scopes of one file. */
public final class Outline {
    private static final int LONGEST_NAME = 200;
    private static final List<Flag> COLLECTED =
            List.of(Flag.EXTENDS, Flag.IMPLEMENTS, Flag.THROWS, Flag.RETURN, Flag.ASYNC, Flag.SPREAD);

    private final Marks marks;
    private final List<Declaration> declarations = new ArrayList<>();
    private final List<Node> trivia = new ArrayList<>();
    private final List<Mark> assignments = new ArrayList<>();
    private final LexicalScope[] scopes;
    private final @Nullable Declaration[] declared;

    public Outline(Marks marks) {
        this.marks = marks;
        List<Node> nodes = marks.tree().nodes();
        scopes = new LexicalScope[nodes.size()];
        declared = new Declaration[nodes.size()];
        Declaration file = new Declaration(new Mark(nodes.get(0), Kind.FILE, 0), Kind.FILE, "", null, 0);
        declarations.add(file);
        scopes[0] = new LexicalScope(null, file, false);
        for (int i = 1; i < nodes.size(); i++) {
            visit(nodes.get(i));
        }
        assignments.forEach(this::declareAssigned);
    }

    public Marks marks() {
        return marks;
    }

    /** The file first, and each before those within it. */
    public List<Declaration> declarations() {
        return declarations;
    }

    /** The scope of the node's children. */
    public LexicalScope scopeWithin(Node node) {
        return scopes[node.index()];
    }

    public @Nullable Declaration declaredBy(Node node) {
        return declared[node.index()];
    }

    /** Whether a function has a "this" of its own. */
    public boolean bindsThis(Declaration function) {
        return marks.has(function.function, Flag.THIS_BOUNDARY);
    }

    public List<Node> decoratorsOf(Declaration declaration) {
        return SymbolHeader.decoratorsOf(declaration, this);
    }

    /** Comments and decorators, in order and none within another. */
    List<Node> trivia() {
        return trivia;
    }

    /** A node's text as a name: on one line, and without quotes or a Ruby symbol's colon. */
    public String nameOf(Node node) {
        String source = marks.tree().source();
        int start = node.start();
        int end = node.end();
        if (end - start >= 2
                && "\"'`<".indexOf(source.charAt(start)) >= 0
                && "\"'`>".indexOf(source.charAt(end - 1)) >= 0) {
            start++;
            end--;
        } else if (end - start >= 2 && source.charAt(start) == ':' && source.charAt(start + 1) != ':') {
            start++;
        }
        String name = Texts.head(source.substring(start, Math.min(end, start + LONGEST_NAME + 1)), LONGEST_NAME);
        return name.indexOf('\n') < 0 ? name : Signatures.oneLine(name);
    }

    private void visit(Node node) {
        LexicalScope scope = scopes[Objects.requireNonNull(node.parent()).index()];
        if (marks.hasFlags(node)) {
            collect(node, scope);
        }
        if ((node.type().comment() || marks.has(node, Flag.DECORATOR))
                && (trivia.isEmpty() || trivia.get(trivia.size() - 1).end() <= node.start())) {
            trivia.add(node);
        }
        LexicalScope within = scope;
        if (declared[node.index()] == null) {
            List<Mark> found = marks.declarations(node);
            for (int i = 0; i < found.size(); i++) {
                if (found.size() > 1 && found.get(i).meaning == Kind.LAMBDA) {
                    continue;
                }
                LexicalScope opened = declare(found.get(i), scope);
                within = opened == scope ? within : opened;
            }
        }
        boolean block = within == scope
                && marks.has(node, Flag.SCOPE)
                && !node.equals(scope.owner().part(Part.BODY));
        scopes[node.index()] = block ? new LexicalScope(scope, scope.owner(), true) : within;
    }

    private void collect(Node node, LexicalScope scope) {
        for (Flag flag : COLLECTED) {
            if (marks.has(node, flag)) {
                scope.owner().addFlagged(flag, node);
            }
        }
        Mark role = marks.role(node);
        if (role != null && role.role() == Role.ASSIGNMENT && marks.has(node, Flag.FIELD)) {
            assignments.add(role);
        }
    }

    /** The first assignment to a member of "this" declares it, unless its class does. */
    private void declareAssigned(Mark assignment) {
        Declaration owner = scopeWithin(assignment.node).owner();
        Declaration type = owner.parent();
        Node nameNode = assignment.part(Part.NAME);
        if (type == null || type.kind() != Kind.CLASS || owner.kind().hasMembers() || nameNode == null) {
            return;
        }
        LexicalScope scope = scopeWithin(type.node());
        String name = nameOf(nameNode);
        if (!name.isEmpty() && scope.named(name).isEmpty()) {
            Mark mark = new Mark(assignment.node, Kind.FIELD, assignment.pattern);
            mark.parts[Part.NAME.ordinal()] = nameNode;
            Declaration field = new Declaration(mark, Kind.FIELD, name, scope, declarations.size());
            field.field = true;
            field.symbol = type.symbol + "." + name;
            declarations.add(field);
            scope.declare(field);
        }
    }

    /** Returns the scope of what lies within the declaration. */
    private LexicalScope declare(Mark mark, LexicalScope scope) {
        Node nameNode = mark.identity();
        String name = nameNode == null ? "" : nameOf(nameNode);
        Kind kind = kindOf(mark, name, scope);
        if (kind == Kind.PARAMETER && nameNode != null && marks.has(nameNode, Flag.THIS)) {
            Node type = mark.part(Part.TYPE);
            if (type != null) {
                scope.owner().addFlagged(Flag.THIS, type);
            }
            return scope;
        }
        if (kind == Kind.CONSTRUCTOR && name.isEmpty()) {
            name = scope.owner().name();
        }
        Declaration declaration = new Declaration(mark, kind, boundName(mark, kind, name), scope, declarations.size());
        declarations.add(declaration);
        if (kind.isDefinition()) {
            declaration.symbol = symbolOf(declaration, name);
        } else if (kind == Kind.PARAMETER) {
            scope.owner().parameters.add(declaration);
        }
        if (isField(declaration)) {
            declaration.field = true;
            Declaration type = declaration.enclosingSymbol();
            declaration.symbol = type == null ? name : type.symbol + "." + name;
        }
        if (!declaration.name().isEmpty() && mark.part(Part.OWNER) == null && bindsName(kind)) {
            scope.declare(declaration);
        }
        return open(declaration, scope);
    }

    private boolean isField(Declaration declaration) {
        return declaration.kind() == Kind.PARAMETER
                && !declaration.name().isEmpty()
                && marks.has(declaration.node(), Flag.FIELD);
    }

    private LexicalScope open(Declaration declaration, LexicalScope scope) {
        Kind kind = declaration.kind();
        if (kind == Kind.PACKAGE && declaration.part(Part.BODY) == null) {
            // Such a package holds the rest of the file.
            LexicalScope rest = new LexicalScope(scope, declaration, false);
            scopes[Objects.requireNonNull(declaration.node().parent()).index()] = rest;
            return rest;
        }
        if (!(kind.isDefinition() || kind.hasMembers() || kind == Kind.LAMBDA || kind == Kind.PACKAGE)) {
            return scope;
        }
        declared[declaration.node().index()] = declaration;
        adoptValue(declaration);
        return new LexicalScope(scope, declaration, false);
    }

    /** In {@code const f = () => {}}, the lambda is the function that is defined. */
    private void adoptValue(Declaration declaration) {
        Node value = declaration.part(Part.VALUE);
        Kind kind = declaration.kind();
        if (value == null || !kind.isDefinition() || kind.isVariable()) {
            return;
        }
        for (Mark inner : marks.declarations(value)) {
            if (inner.meaning == (kind.isCallable() ? Kind.LAMBDA : Kind.OBJECT)) {
                declaration.mark.parts[Part.VALUE.ordinal()] = null;
                // A type on the variable is that of the whole function, not of its result.
                declaration.mark.parts[Part.OTHERWISE.ordinal()] = declaration.part(Part.TYPE);
                declaration.mark.parts[Part.TYPE.ordinal()] = null;
                declaration.function = value;
                inner.pattern = Integer.MAX_VALUE;
                declaration.mark.merge(inner);
                declared[value.index()] = declaration;
            }
        }
    }

    private static boolean bindsName(Kind kind) {
        return kind.isDefinition()
                || kind.isVariable()
                || kind == Kind.TYPE_PARAMETER
                || kind == Kind.IMPORT
                || kind == Kind.IMPORT_DEFAULT;
    }

    /** An import that gives only a path binds the path's last part. */
    private static String boundName(Mark mark, Kind kind, String name) {
        if (kind != Kind.IMPORT || mark.part(Part.ALIAS) != null) {
            return name;
        }
        // A Go module's path may end in its major version.
        String path = name.contains("/v") ? name.replaceFirst("/v\\d+$", "") : name;
        return path.substring(CharMatcher.anyOf("./\\:").lastIndexIn(path) + 1);
    }

    /** What a pattern finds depends on where it stands: a function in a class is a method. */
    private Kind kindOf(Mark mark, String name, LexicalScope scope) {
        Kind kind = (Kind) mark.meaning;
        if (!kind.isDefinition()) {
            return kind;
        }
        if (name.isEmpty() && kind != Kind.CONSTRUCTOR) {
            return kind.isCallable() ? Kind.LAMBDA : kind.isVariable() ? Kind.LOCAL : Kind.OBJECT;
        }
        Kind around = scope.owner().kind();
        boolean member = !scope.isLocal() && around.hasMembers() && around != Kind.MODULE;
        Node owner = mark.part(Part.OWNER);
        boolean owned = owner != null && !marks.has(owner, Flag.EXPORTS);
        if (kind.isVariable() && (scope.isLocal() || isInitialised(name, scope))) {
            return Kind.LOCAL;
        }
        if (kind == Kind.CONSTRUCTOR && name.isEmpty() && scope.owner().name().isEmpty()) {
            return Kind.LAMBDA;
        }
        if (kind == Kind.FUNCTION && (member || owned)) {
            return Kind.METHOD;
        }
        return kind == Kind.VARIABLE && member ? Kind.FIELD : kind;
    }

    /** In a script, only the first assignment to a name defines it. */
    private static boolean isInitialised(String name, LexicalScope scope) {
        List<Declaration> earlier = scope.named(name);
        return !earlier.isEmpty()
                && earlier.get(0).kind() == Kind.VARIABLE
                && earlier.get(0).part(Part.VALUE) != null;
    }

    /** A constructor is {@code Type.Type}, whatever its language calls it. */
    private String symbolOf(Declaration declaration, String name) {
        String qualifier = qualifier(declaration);
        boolean constructs = declaration.kind() == Kind.CONSTRUCTOR && !qualifier.isEmpty();
        return qualifier
                + (constructs
                        ? qualifier.substring(
                                qualifier.lastIndexOf('.', qualifier.length() - 2) + 1, qualifier.length() - 1)
                        : name);
    }

    private String qualifier(Declaration declaration) {
        Node owner = declaration.part(Part.OWNER);
        Declaration around = declaration.enclosingSymbol();
        if (owner != null && marks.has(owner, Flag.THIS)) {
            boolean inMember = around != null && (around.kind() == Kind.METHOD || around.kind() == Kind.CONSTRUCTOR);
            return around == null ? "" : inMember ? qualifier(around) : around.symbol + ".";
        }
        if (owner != null) {
            return marks.has(owner, Flag.EXPORTS) ? "" : Signatures.dotted(nameOf(owner)) + ".";
        }
        for (Declaration outer = declaration.parent(); outer != null; outer = outer.parent()) {
            if (outer.isSymbol()) {
                return outer.symbol + ".";
            }
            if (outer.kind() == Kind.EXTENSION) {
                return qualifier(outer) + Signatures.dotted(outer.name()) + ".";
            }
        }
        return "";
    }
}

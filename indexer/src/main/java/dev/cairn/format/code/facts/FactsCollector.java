package dev.cairn.format.code.facts;

import dev.cairn.api.LinkType;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.Passage;
import dev.cairn.format.code.facts.Declared.Modifier;
import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.language.Flag;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.language.Role;
import dev.cairn.format.code.outline.Declaration;
import dev.cairn.format.code.outline.LexicalScope;
import dev.cairn.format.code.outline.Mark;
import dev.cairn.format.code.outline.Marks;
import dev.cairn.format.code.outline.Outline;
import dev.cairn.format.code.syntax.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns an outline, whose passages have been laid out, into facts. */
public final class FactsCollector {
    private static final int MOST_RETURNS = 3;

    private final Outline outline;
    private final Marks marks;
    private final Facts facts;
    private final List<Declared> declared = new ArrayList<>();
    private final Map<Attribute, Declared> attributes = new HashMap<>();
    private final ExprBuilder expressions;
    private final SiteCollector sites;

    private record Attribute(Declared holder, String name) {}

    private FactsCollector(Outline outline, Facts facts, List<Passage> passages, IntUnaryOperator lineAt) {
        this.outline = outline;
        this.marks = outline.marks();
        this.facts = facts;
        this.expressions = new ExprBuilder(outline, facts.language(), declared);
        this.sites = new SiteCollector(outline, expressions, facts, passages, lineAt);
    }

    /** @param lineAt gives the file's line for an offset in the parsed text */
    public static CollectedFacts collect(
            String path, Language language, Outline outline, List<Passage> passages, IntUnaryOperator lineAt) {
        FactsCollector collector = new FactsCollector(outline, new Facts(path, language), passages, lineAt);
        List<Declaration> declarations = outline.declarations();
        collector.declared.add(collector.facts.top());
        for (int i = 1; i < declarations.size(); i++) {
            collector.declare(declarations.get(i), passages);
        }
        for (int i = 1; i < declarations.size(); i++) {
            collector.attach(declarations.get(i), collector.declared.get(i));
            collector.describe(declarations.get(i), collector.declared.get(i));
        }
        collector.readCode();
        LinkFacts encoded = FactsWriter.write(collector.facts, passages, collector.fileAnnotations());
        return new CollectedFacts(
                collector.facts, outline, collector.declared, collector.expressions, collector.sites, encoded);
    }

    private String fileAnnotations() {
        return marks.tree().root().significantChildren().stream()
                .takeWhile(node -> marks.has(node, Flag.DECORATOR))
                .map(marks.tree()::text)
                .collect(Collectors.joining());
    }

    private void declare(Declaration source, List<Passage> passages) {
        LexicalScope scope = Objects.requireNonNull(source.scope());
        Declared made = new Declared(facts);
        declared.add(made);
        made.kind = source.kind();
        made.name = made.kind == Kind.PACKAGE ? String.join(".", Declared.segments(source.name())) : source.name();
        made.parent = declared.get(scope.owner().index());
        made.passage = source.passage();
        made.set(Modifier.HAS_BODY, source.part(Part.BODY) != null);
        made.set(Modifier.EXPORTED, isExported(source.node()));
        made.set(
                Modifier.OPTIONAL,
                marks.has(source.node(), Flag.OPTIONAL)
                        || (made.kind == Kind.PARAMETER && source.part(Part.VALUE) != null));
        made.set(Modifier.INJECTABLE, made.kind.isCallable() && marks.has(source.node(), Flag.INJECTED));
        made.set(Modifier.REST, marks.has(source.node(), Flag.REST));
        made.set(Modifier.EXTENDED, marks.has(source.node(), Flag.EXTENDED));
        made.set(Modifier.ASSIGNED, source.isImpliedField() && made.kind == Kind.FIELD);
        if (made.passage >= 0) {
            facts.symbols.add(made);
            String head = modifiersOf(passages.get(made.passage));
            made.set(Modifier.STATIC, head.contains("static "));
            made.set(Modifier.PRIVATE, head.contains("private "));
        }
    }

    private boolean isExported(Node node) {
        Node outer = node;
        while (outer != null && !marks.has(outer, Flag.EXPORTED)) {
            outer = outer.parent();
            outer = outer != null && marks.has(outer, Flag.WRAPPER) ? outer : null;
        }
        return outer != null;
    }

    private static String modifiersOf(Passage passage) {
        String signature = Objects.requireNonNull(passage.contract()).signature();
        return signature.substring(0, Math.max(0, signature.indexOf(" " + passage.name()) + 1));
    }

    private void attach(Declaration source, Declared made) {
        Declared parent = Objects.requireNonNull(made.parent);
        Node owner = source.part(Part.OWNER);
        switch (made.kind) {
            case TYPE_PARAMETER -> parent.typeParameters = Declared.plus(parent.typeParameters, made);
            case PARAMETER -> {
                parent.parameters = Declared.plus(parent.parameters, made);
                if (marks.has(source.node(), Flag.FIELD)) {
                    addMember(parent.kind.hasMembers() || parent.parent == null ? parent : parent.parent, made);
                }
            }
            case IMPORT_ALL -> parent.wildcards = Declared.plus(parent.wildcards, made);
            case EXPORT_ALL -> facts.exports().wildcards = Declared.plus(facts.exports().wildcards, made);
            case EXPORT, EXPORT_DEFAULT -> {
                made.name = made.kind == Kind.EXPORT ? made.name : Facts.DEFAULT_EXPORT;
                addMember(facts.exports(), made);
            }
            default -> {
                if (owner != null && marks.has(owner, Flag.EXPORTS)) {
                    addMember(facts.exports(), made);
                } else if (owner != null && marks.has(owner, Flag.THIS)) {
                    Expr self = expressions.of(owner, Usage.VALUE);
                    if (self.op() == Op.THIS) {
                        addToThis(self.declared(), made);
                    }
                } else if (owner != null || made.kind == Kind.EXTENSION) {
                    facts.owned.add(made);
                } else if (!Objects.requireNonNull(source.scope()).isLocal() && isMember(source, made, parent)) {
                    addMember(parent, made);
                }
            }
        }
    }

    /** A lambda in an interface is its call signature, and so is one without a body directly in a type's literal. */
    private boolean isMember(Declaration source, Declared made, Declared parent) {
        if (made.kind != Kind.LAMBDA) {
            return !made.name.isEmpty() && made.kind != Kind.IMPORT_FILE;
        }
        Node holder = outline.declarations()
                .get(Objects.requireNonNull(source.scope()).owner().index())
                .node();
        return parent.kind == Kind.INTERFACE
                || (parent.kind == Kind.OBJECT
                        && !made.is(Modifier.HAS_BODY)
                        && holder.equals(source.node().parent()));
    }

    private static void addMember(Declared holder, Declared member) {
        holder.members = Declared.plus(holder.members, member);
    }

    private void describe(Declaration source, Declared made) {
        if (made.kind.isImport() || made.kind.isExport()) {
            new ImportReader(outline, expressions, sites).describe(source, made);
            return;
        }
        if (made.kind == Kind.PACKAGE) {
            sites.skip(source.part(Part.NAME));
            return;
        }
        Node owner = source.part(made.kind == Kind.EXTENSION ? Part.NAME : Part.OWNER);
        if (made.kind == Kind.EXTENSION
                || (owner != null && !marks.has(owner, Flag.EXPORTS) && !marks.has(owner, Flag.THIS))) {
            made.owner = expressions.of(owner, facts.language().isDynamic() ? Usage.VALUE : Usage.TYPE);
            // To give an object a function is not to use the object.
            made.owner.claimed |= facts.language().isDynamic();
            if (made.kind == Kind.EXTENSION) {
                sites.addUse(made.owner);
            }
        }
        Expr type = expressions.of(source.part(Part.TYPE), Usage.TYPE);
        made.type = type.op() == Op.UNKNOWN ? null : type;
        Node name = source.part(Part.NAME);
        if (made.kind == Kind.TYPE_PARAMETER && made.type == null && name != null) {
            made.type = expressions.narrowed(name);
        }
        if (made.kind.hasMembers()) {
            describeSupertypes(source, made);
        } else if (made.kind.isCallable() || made.kind == Kind.PROPERTY) {
            describeResult(source, made);
        }
        if (made.kind.isVariable()) {
            describeValue(source, made);
        }
    }

    private void describeSupertypes(Declaration source, Declared made) {
        for (Flag flag : List.of(Flag.EXTENDS, Flag.IMPLEMENTS)) {
            for (Node node : source.flagged(flag)) {
                Expr supertype = expressions.of(node, Usage.TYPE);
                made.supertypes = Declared.plus(made.supertypes, supertype);
                sites.addSupertype(flag == Flag.EXTENDS ? LinkType.EXTENDS : LinkType.IMPLEMENTS, supertype, made);
            }
        }
        for (Node spread : made.kind == Kind.OBJECT ? source.flagged(Flag.SPREAD) : List.<Node>of()) {
            if (source.node().equals(spread.parent())) {
                Expr members = Expr.of(Op.TYPE_OF, expressions.of(spread, Usage.VALUE), List.of());
                made.supertypes = Declared.plus(made.supertypes, members);
            }
        }
        Node type = source.part(Part.TYPE);
        if (made.kind == Kind.OBJECT && made.type != null && type != null && !marks.isDeclaredName(type)) {
            sites.addSupertype(LinkType.EXTENDS, made.type, made);
        }
    }

    private void describeResult(Declaration source, Declared function) {
        Node expected = source.part(Part.OTHERWISE);
        if (expected != null) {
            function.expected = Expr.instance(expressions.of(expected, Usage.TYPE));
        }
        List<Node> returned = source.flagged(Flag.RETURN);
        for (int i = 0; function.type == null && i < Math.min(returned.size(), MOST_RETURNS); i++) {
            function.value = expressions.either(function.value, expressions.of(returned.get(i), Usage.VALUE));
        }
    }

    private void describeValue(Declaration source, Declared variable) {
        if (marks.has(source.node(), Flag.INJECTED)) {
            variable.value = Expr.of(Op.INJECTED, variable.name, variable.parent);
            variable.value.offset = source.node().start();
            variable.set(Modifier.SHORTHAND, true);
            sites.addMember(variable.value);
            return;
        }
        Node element = source.part(Part.ELEMENT);
        Expr value = element == null
                ? expressions.of(source.part(Part.VALUE), Usage.VALUE)
                : Expr.of(Op.EACH, expressions.of(element, Usage.VALUE), List.of());
        if (variable.type == null && value.op() != Op.UNKNOWN && variable.kind != Kind.PARAMETER) {
            variable.value = value;
        }
        Mark role = marks.role(source.node());
        variable.set(Modifier.SHORTHAND, role != null && role.role() == Role.FIELD_PATTERN);
    }

    /** Gives lambdas, literals and the variables of patterns what their surroundings say of them. */
    private void readContexts(List<Mark> entries) {
        ContextTypes contexts = new ContextTypes(outline, expressions, declared);
        for (Declaration source : outline.declarations()) {
            Declared made = declared.get(source.index());
            if (made.kind.isCallable() && made.expected == null) {
                made.expected = contexts.of(source.function());
            } else if (made.kind.isVariable() && isInPattern(source, made)) {
                Mark role = marks.role(source.node());
                Expr matched = role != null && role.role() == Role.FIELD_PATTERN
                        ? contexts.memberOf(role)
                        : contexts.of(source.node());
                made.value = matched == null
                        ? made.value
                        : made.value == null ? matched : expressions.either(matched, made.value);
            }
        }
        for (Mark entry : entries) {
            sites.addMember(contexts.memberOf(entry));
        }
        List.copyOf(expressions.untyped.keySet())
                .forEach(node -> Objects.requireNonNull(expressions.untyped.get(node)).value = contexts.of(node));
    }

    private static boolean isInPattern(Declaration source, Declared variable) {
        return variable.kind != Kind.PARAMETER
                && variable.type == null
                && !source.isImpliedField()
                && source.part(Part.VALUE) == null
                && source.part(Part.ELEMENT) == null;
    }

    private void readCode() {
        List<Mark> entries = new ArrayList<>();
        for (Node node : marks.tree().nodes()) {
            Mark role = marks.role(node);
            if (role != null && role.role() == Role.ASSIGNMENT) {
                assign(role);
            } else if (role != null && (role.role() == Role.ENTRY || role.role() == Role.FIELD_PATTERN)) {
                entries.add(role);
            }
            sites.visit(node, role);
        }
        readContexts(entries);
    }

    private void assign(Mark assignment) {
        Node name = assignment.part(Part.NAME);
        Node receiver = assignment.part(Part.RECEIVER);
        if (name == null || marks.isDeclaredName(name)) {
            return;
        }
        Declared target = receiver == null
                ? variable(name)
                : attribute(expressions.of(receiver, Usage.VALUE), outline.nameOf(name));
        if (target == null || target.type != null || !target.kind.isVariable() || target.kind == Kind.PARAMETER) {
            return;
        }
        Expr type = expressions.of(assignment.part(Part.TYPE), Usage.TYPE);
        if (type.op() != Op.UNKNOWN) {
            target.type = type;
        } else if (target.value == null || target.value.op() != Op.EITHER) {
            target.value = expressions.either(target.value, expressions.of(assignment.part(Part.VALUE), Usage.VALUE));
        }
    }

    private @Nullable Declared variable(Node name) {
        Expr variable = expressions.of(name, Usage.VALUE);
        if (variable.op() == Op.BOUND) {
            return variable.declared();
        }
        List<Declaration> global = outline.scopeWithin(marks.tree().root()).named(variable.name());
        return global.isEmpty() ? null : declared.get(global.get(0).index());
    }

    /** The member of "this" or of the exports that is assigned, which the assignment declares if nothing else does. */
    private @Nullable Declared attribute(Expr receiver, String name) {
        boolean exported = receiver.op() == Op.MODULE && receiver.name().isEmpty();
        if (!exported && receiver.op() != Op.THIS) {
            return null;
        }
        Declared holder = exported ? facts.exports() : receiver.declared();
        return attributes.computeIfAbsent(new Attribute(holder, name), unused -> {
            List<Declared> written = holder.members(name);
            return written.isEmpty() ? newAttribute(holder, name) : written.get(0);
        });
    }

    private Declared newAttribute(Declared holder, String name) {
        Declared attribute = new Declared(facts);
        attribute.kind = Kind.LOCAL;
        attribute.set(Modifier.ASSIGNED, true);
        attribute.name = name;
        attribute.parent = holder;
        addToThis(holder, attribute);
        return attribute;
    }

    /** The holder is a type, or a member that knows its type through its owner. */
    private void addToThis(Declared holder, Declared member) {
        member.owner = holder.owner;
        if (holder.owner == null) {
            addMember(holder, member);
        } else {
            facts.owned.add(member);
        }
    }
}

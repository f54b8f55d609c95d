package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Language;
import dev.cairn.link.generic.resolve.Value.FileModule;
import dev.cairn.link.generic.resolve.Value.Prefix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the resolver knows of one language: how a name reaches another file, and how its types and calls behave. An
 * instance serves one {@link Resolver} and keeps no state. Null means "not found".
 */
public abstract class LanguageRules {
    /** Chooses the rules of a language. */
    public interface Factory {
        LanguageRules create(Language language, Resolver resolver);
    }

    protected final Language language;
    protected final Resolver resolver;

    protected LanguageRules(Language language, Resolver resolver) {
        this.language = language;
        this.resolver = resolver;
    }

    /** Whether the language or a common library, whose source is not there to read, gives a name this meaning. */
    protected abstract boolean is(StandardName meaning, String name);

    /** What an import's path stands for. */
    protected abstract Value module(String source, Declared context);

    /** A name that a file offers to others. */
    protected @Nullable Value member(Facts module, String name, Usage usage) {
        return null;
    }

    protected @Nullable Value member(Prefix prefix, String name, Usage usage) {
        return null;
    }

    /** A name that a module declared within a file offers. */
    protected @Nullable Value member(Declared module, String name, Usage usage) {
        return resolver.names.within(module, name, usage);
    }

    /** The files that may add members to a type, in a language that is not dynamic. */
    protected List<Facts> filesExtending(Declared type) {
        return resolver.sources.providing(FactKeys.extending(language, type.name()));
    }

    /** A name that is visible in a file or package without being declared or imported there. */
    protected @Nullable Value ambient(Declared namespace, String name, Usage usage) {
        return null;
    }

    /** What to make of a name that was found nowhere. */
    protected Value unbound(String name, Declared context) {
        return new Value.Outside(name, List.of());
    }

    /** A name that a lambda or a class's body around the context adds, though nothing declares it there. */
    protected @Nullable Value nearName(String name, Declared context, Usage usage) {
        return null;
    }

    /** A member that the receiver's type does not declare: an extension, or one that a library adds. */
    protected @Nullable Value implicitMember(Value receiver, String name, Usage usage) {
        return null;
    }

    /** What a call without a receiver works on, where {@link #hasImplicitThis} holds. */
    protected Value implicitReceiver(Declared context) {
        Declared type = context;
        while (type != null && !type.kind().hasMembers()) {
            type = type.parent();
        }
        return type == null ? Value.UNKNOWN : resolver.evaluator.self(type);
    }

    /** What a framework passes for a function's parameter of this name. */
    protected Value injected(String name, Declared function) {
        return Value.UNKNOWN;
    }

    /** Whose members the named arguments of a library's call are, where no {@link StandardName} can say it. */
    protected @Nullable Value holderOfKeywords(Expr call) {
        return null;
    }

    /** The written type that a variable is another name of. */
    protected @Nullable Expr typeAssignedTo(Declared variable) {
        return null;
    }

    /** What a loop over a collection gives. */
    protected Value each(Value collection) {
        return resolver.containers.each(collection);
    }

    /** What a pattern takes at an index from a value that is no tuple. */
    protected Value part(Value whole, int index) {
        return whole instanceof Value.Instance own && !own.type().parameters().isEmpty()
                ? resolver.containers.parameter(own.type(), index, own.bindings())
                : resolver.containers.element(whole);
    }

    /** The declarations that may be parts of a type, where {@link #hasOpenNamespaces} holds. */
    protected List<Declared> partsOf(Declared type) {
        return resolver.sources.declaredIn(language, type.namespace(), type.name());
    }

    /** The declarations in other files that may be parts of a type, where it does not. */
    protected List<Declared> globalPartsOf(Declared type) {
        return List.of();
    }

    /** Whether the build lets the file being linked use another file. */
    protected boolean sees(Facts other) {
        return true;
    }

    /** The file that an import or include names, if it names no symbol. */
    protected @Nullable Facts file(String source, Declared context) {
        return module(source, context) instanceof FileModule module ? module.file() : null;
    }

    /** Whether a file's top-level functions may be called by files that do not import them. */
    protected boolean hasGlobalFunctions(Facts file) {
        return false;
    }

    /** Whether a declaration only announces a module that has a file of its own. */
    protected boolean isModuleStub(Declared declared) {
        return false;
    }

    /** Whether namespaces are declared, so that imports name no files and a name may be declared in several. */
    protected boolean hasOpenNamespaces() {
        return false;
    }

    /** Whether declarations of a type under one name are parts of one type. */
    protected boolean mergesDeclarations() {
        return true;
    }

    /** Whether members may be written outside their type. */
    protected boolean hasExtensions() {
        return true;
    }

    /** Whether those must be in the type's own package. */
    protected boolean extendsOnlyOwnPackage() {
        return false;
    }

    /** Whether a type implements each interface whose methods it has, without saying so. */
    protected boolean hasStructuralInterfaces() {
        return false;
    }

    /** Whether an override must have the same parameter types, and not only the same name. */
    protected boolean overridesBySignature() {
        return hasImplicitThis();
    }

    /** Whether a lambda implements the only abstract method of an interface. */
    protected boolean hasFunctionalInterfaces() {
        return false;
    }

    /** Whether a call with the wrong number of arguments must mean some other function. */
    protected boolean requiresMatchingArity() {
        return false;
    }

    /** Whether such calls are so common that the number says nothing even for a guess. */
    protected boolean ignoresArity() {
        return false;
    }

    /** Whether a call may name this field or variable. */
    protected boolean calls(Declared variable) {
        return true;
    }

    /** Whether the type that is written for a repeated parameter is that of all its arguments together. */
    protected boolean writesTypeOfWholeRest(Expr type) {
        return type.op() == Expr.Op.ARRAY;
    }

    /** Whether a library's call can give one of the project's types only if it is passed one. */
    protected boolean librariesGiveOnlyWhatTheyGet() {
        return false;
    }

    /** Whether calling a type converts a value, and constructs nothing. */
    protected boolean convertsByCallingTypes() {
        return false;
    }

    /** See {@link Language#isDynamic}. */
    final boolean isDynamic() {
        return language.isDynamic();
    }

    /** See {@link Language.Trait#IMPLICIT_THIS}. */
    final boolean hasImplicitThis() {
        return language.has(Language.Trait.IMPLICIT_THIS);
    }
}

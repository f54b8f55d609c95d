package dev.cairn.link.library.generic;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Declared.Modifier;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.CallTargets;
import dev.cairn.link.generic.resolve.Value;
import dev.cairn.link.generic.resolve.Value.FileModule;
import dev.cairn.link.generic.resolve.Value.Named;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the code behind what a declaration file declares. It goes by exports, since bundlers rename all else. */
final class NodeImplementations {
    private final Mounts mounts;
    private final CallTargets runtime;

    NodeImplementations(Facts file, Mounts mounts) {
        this.mounts = mounts;
        NodePackages packages = new NodePackages(mounts, false);
        this.runtime = new CallTargets(
                file,
                mounts.sources,
                (language, resolver) -> new NodeLibraryRules(language, resolver, packages),
                Mounts::isInstalled);
    }

    /** The declaration itself, unless its code can be read. */
    Declared of(Declared declared, Expr call) {
        Mount mount = mounts.holding(declared.file().path());
        if (mount == null || !NodePackages.isDeclaration(declared.file().path())) {
            return declared;
        }
        Declared code = inTwin(mount, declared);
        if (!isCode(code) && isImported(call.target().head())) {
            code = runtime.of(call);
        }
        return code != null && isCode(code) ? code : declared;
    }

    private boolean isImported(Expr callee) {
        return callee.op() == Op.NAME
                || (callee.op() == Op.MEMBER
                        && callee.target().op() == Op.NAME
                        && runtime.resolver().evaluator.value(callee.target()) instanceof FileModule);
    }

    /** A variable counts if a call makes it, as it does a wrapped component. One that only passes a name on does not. */
    private static boolean isCode(@Nullable Declared code) {
        if (code == null
                || code.passage() < 0
                || !Mounts.isInstalled(code.file())
                || NodePackages.isDeclaration(code.file().path())) {
            return false;
        }
        Expr value = code.value();
        return code.kind().isVariable() ? value != null && value.op() == Op.CALL : code.kind() != Kind.MODULE;
    }

    /** In "a.js" beside "a.d.ts": what it exports under the same name, or a method of that. */
    private @Nullable Declared inTwin(Mount mount, Declared declared) {
        Declared parent = declared.parent();
        Declared outer = parent != null && parent.kind() == Kind.CLASS ? parent : declared;
        List<String> names = exportedNames(outer);
        Facts twin = names.isEmpty()
                ? null
                : Lists.firstOf(NodePackages.twinsOf(mount.own(declared.file().path())), mount::at);
        if (twin == null) {
            return null;
        }
        Value exported = runtime.throughAliases(runtime.throughAliases(
                runtime.resolver().members.of(new FileModule(twin), names.get(0), Usage.CALLEE)));
        Declared same = exported instanceof Named named ? named.first() : null;
        if (same == null || outer.equals(declared)) {
            return same;
        }
        return Lists.firstOf(
                same.members(declared.kind() == Kind.CONSTRUCTOR ? "" : declared.name()),
                member -> member.kind().isCallable() && member.is(Modifier.STATIC) == declared.is(Modifier.STATIC)
                        ? member
                        : null);
    }

    private static List<String> exportedNames(Declared declared) {
        List<String> names = new ArrayList<>();
        Declared top = declared.file().top();
        if (top.equals(declared.parent())) {
            for (Declared export : declared.file().exports().members()) {
                Expr value = export.value();
                if (top.equals(export.parent())
                        && value != null
                        && (value.op() == Op.NAME || value.op() == Op.BOUND)
                        && value.name().equals(declared.name())) {
                    names.add(export.name());
                }
            }
            if (declared.is(Modifier.EXPORTED)) {
                names.add(declared.name());
            }
        }
        return names;
    }
}

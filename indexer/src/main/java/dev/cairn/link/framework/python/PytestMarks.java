package dev.cairn.link.framework.python;

import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import java.util.Set;

/** The fixtures that tests ask for with "usefixtures". Those that are parameters are the generic linker's. */
final class PytestMarks implements Framework {
    private static final Set<String> MARK = Set.of("usefixtures");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.uses(MARK);
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code mark : Lists.filter(file.calls(), call -> MARK.contains(call.name()))) {
            for (Symbol test : markedBy(mark)) {
                for (Code name : mark.arguments()) {
                    Symbol fixture = test.fixture(name.text());
                    if (fixture != null) {
                        findings.link(
                                test.target(), test.line(), LinkType.INJECTS, Resolution.RESOLVED, fixture.target());
                    }
                }
            }
        }
    }

    /** A mark decorates a test or a class of tests, or is the "pytestmark" of such a class or of a module. */
    private static List<Symbol> markedBy(Code mark) {
        Symbol decorated = Python.decorated(mark);
        Symbol holder = mark.holder();
        Symbol scope = decorated == null && holder.name().equals("pytestmark") ? holder.parent() : decorated;
        if (scope == null) {
            return List.of();
        }
        List<Symbol> within = scope.kind() == Kind.FILE
                ? mark.file().symbols()
                : scope.kind() == Kind.CLASS ? scope.members() : List.of(scope);
        return Lists.filter(
                within, each -> each.kind().isCallable() && each.name().startsWith("test"));
    }
}

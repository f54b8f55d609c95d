package dev.cairn.link.framework.python;

import dev.cairn.format.code.language.Kind;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Symbol;
import java.util.Collections;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Some classes of a library, whichever of its modules they are imported from.
 *
 * @param packages matches the first part of a module's name
 */
record LibraryClass(Pattern packages, Set<String> names) {
    LibraryClass(String packages, String... names) {
        this(Pattern.compile(packages), Set.of(names));
    }

    /** Whether a value is an instance of one, or of a class that the project derives from one. */
    boolean hasInstance(Code value) {
        String library = value.library();
        if (library.endsWith("()") && isNamed(library.substring(0, library.length() - "()".length()))) {
            return true;
        }
        Symbol type = library.isEmpty() ? value.type() : null;
        return type != null
                && !Collections.disjoint(type.supertypeNames(), names)
                && type.lineage().stream()
                        .flatMap(each -> each.supertypes().stream())
                        .anyMatch(base -> isNamed(base.library()));
    }

    /** Whether a call makes one. */
    boolean isMadeBy(Code call) {
        if (!call.isCall()) {
            return false;
        }
        Symbol called = call.symbol();
        return (called == null || called.kind() == Kind.CLASS) && hasInstance(call);
    }

    private boolean isNamed(String library) {
        int dot = library.indexOf('.');
        return dot > 0
                && !library.contains("(")
                && names.contains(library.substring(library.lastIndexOf('.') + 1))
                && packages.matcher(library.substring(0, dot)).matches();
    }
}

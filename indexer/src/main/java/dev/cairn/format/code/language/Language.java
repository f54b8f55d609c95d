package dev.cairn.format.code.language;

import java.util.List;
import java.util.Set;

/**
 * One row of the table of languages. See docs/adding-a-language.md.
 *
 * @param name as replies show it
 * @param grammar names the artifact "tree-sitter-GRAMMAR" and the query file "GRAMMAR.scm"
 * @param family languages of one family can name each other's symbols
 * @param extensions in lower case, without the dot; a whole file name, such as "rakefile", also counts
 */
public record Language(
        String name, String grammar, String family, Modules modules, Set<Trait> traits, List<String> extensions) {

    /** Under which keys a file offers its names to others. */
    public enum Modules {
        /** A file is a module, named by a relative path, a path alias or a workspace package. */
        NODE,
        /** A file is a module, named by a dotted path. */
        PYTHON,
        /** A file is a module, named from "crate", "super" or "self". */
        RUST,
        /** A folder is a package, named through go.mod. */
        GO,
        /** Declared packages or namespaces; what is in none is global. */
        NAMESPACES
    }

    /** A difference in name look-up that already matters while a file is read. */
    public enum Trait {
        /** A bare name may be a member of an enclosing type. */
        IMPLICIT_THIS,
        /** The name in a call is never a variable's. */
        SEPARATE_CALLS,
        /** Code in namespace a.b also sees what a declares. */
        OUTER_NAMESPACES
    }

    /** Makes a row from extensions that are separated by spaces. */
    static Language of(
            String name, String grammar, String family, Modules modules, String extensions, Trait... traits) {
        return new Language(name, grammar, family, modules, Set.of(traits), List.of(extensions.split(" ")));
    }

    /** Whether types are values, members can be added at run time, and a function has one implementation. */
    public boolean isDynamic() {
        return modules == Modules.NODE || modules == Modules.PYTHON;
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }
}

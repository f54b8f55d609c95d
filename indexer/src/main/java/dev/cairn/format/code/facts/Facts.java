package dev.cairn.format.code.facts;

import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The declarations and sites of one file. */
public final class Facts {
    /** The name under which a file exports a value as a whole. */
    public static final String DEFAULT_EXPORT = "default";

    /** Functions, variables and extensions that belong to a type declared elsewhere. */
    final List<Declared> owned = new ArrayList<>(0);

    final List<Declared> symbols = new ArrayList<>();
    final List<Site> sites = new ArrayList<>();
    int declaredInShape;
    boolean writesUrl;

    private final String path;
    private final Language language;
    private final Declared top = new Declared(this);
    private final Declared exports = new Declared(this);
    private volatile @Nullable List<Declared> namespaces;

    Facts(String path, Language language) {
        this.path = path;
        this.language = language;
    }

    public String path() {
        return path;
    }

    public Language language() {
        return language;
    }

    /** The file itself, whose members are its top-level declarations. */
    public Declared top() {
        return top;
    }

    /** Its members are what the file exports under a name of the export's own. */
    public Declared exports() {
        return exports;
    }

    public List<Declared> owned() {
        return owned;
    }

    public List<Declared> symbols() {
        return symbols;
    }

    public List<Site> sites() {
        return sites;
    }

    /** Whether any of its strings may be the address of one of the project's routes, or a part of one. */
    public boolean writesUrl() {
        return writesUrl;
    }

    /** What it defines under a name, directly in a package. */
    public List<Declared> definitions(String namespace, String name) {
        List<Declared> found = new ArrayList<>(1);
        for (Declared holder : namespaces()) {
            for (Declared member : holder.members(name)) {
                if (member.kind.isDefinition() && holder.namespace().equals(namespace)) {
                    found.add(member);
                }
            }
        }
        return found;
    }

    /** The file and its packages. Ask only once the facts are whole. */
    public List<Declared> namespaces() {
        if (namespaces == null) {
            List<Declared> found = new ArrayList<>(List.of(top));
            for (int i = 0; i < found.size(); i++) {
                found.get(i).members.stream()
                        .filter(member -> member.kind == Kind.PACKAGE)
                        .forEach(found::add);
            }
            namespaces = List.copyOf(found);
        }
        return namespaces;
    }
}

package dev.cairn.link.java;

import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.format.Passage;
import dev.cairn.link.Link;
import dev.cairn.link.Lists;
import dev.cairn.link.java.SourceFile.Category;
import dev.cairn.link.java.Stubs.FieldStub;
import dev.cairn.link.java.Stubs.MethodStub;
import dev.cairn.link.java.Stubs.Origin;
import dev.cairn.link.library.Library;
import dev.cairn.link.library.LibraryLinker.Unread;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects one file's links, each from the passage that the walk is in. What has no passage gets no link. */
final class LinkCollector {
    private final SourceFile file;
    private final List<Link> links = new ArrayList<>();
    private final ClassFinder classes;
    private final Map<SourceFile, Boolean> seen = new HashMap<>();
    private final List<Unread> unread = new ArrayList<>();
    private int from;

    LinkCollector(SourceFile file, ClassFinder classes) {
        this.classes = classes;
        this.file = file;
    }

    List<Link> sorted() {
        links.sort(Comparator.comparingInt(Link::line));
        return file.file.passages().isEmpty() ? List.of() : links;
    }

    List<Unread> unread() {
        return file.file.passages().isEmpty()
                ? List.of()
                : unread.stream().distinct().toList();
    }

    void toUnread(int line, Library library) {
        unread.add(new Unread(from, line, library));
    }

    /** Links made during the work start from this passage or, if there is none, from the enclosing one. */
    void from(int passage, Runnable work) {
        int outer = from;
        from = passage == SourceFile.NO_PASSAGE ? outer : passage;
        work.run();
        from = outer;
    }

    /** The first passage that holds a line. */
    int passageAt(int line) {
        List<Passage> passages = file.file.passages();
        return IntStream.range(0, passages.size())
                .filter(index -> passages.get(index).endLine() >= line)
                .findFirst()
                .orElse(SourceFile.NO_PASSAGE);
    }

    void toType(LinkType type, int line, JType target) {
        if (target instanceof JType.Declared declared) {
            add(type, line, true, declared.symbol(), passageOf(declared.symbol()));
        }
    }

    void toField(LinkType type, int line, ClassMembers.FieldSymbol field, boolean certain) {
        FieldStub stub = field.stub();
        add(type, line, certain, field.owner(), passageOfField(field.owner(), stub.name(), stub.line()));
    }

    /** A constructor that is not written out stands for its class. To call an accessor is to use its field. */
    void toMethod(LinkType type, int line, MethodSymbol method, boolean certain) {
        ClassSymbol owner = method.owner();
        MethodStub stub = method.stub();
        Origin origin = stub.origin();
        if (origin != null) {
            boolean usesField =
                    origin.category() == Category.FIELD && type != LinkType.IMPORTS && !classes.isOfLibrary(owner);
            int passage = passage(owner.file(), origin.category(), origin.owner(), origin.name(), origin.line(), 0);
            add(usesField ? LinkType.USES : type, line, certain, owner, passage);
        } else if (stub.line() == 0 && (stub.name().equals(Stubs.CONSTRUCTOR) || classes.isOfLibrary(owner))) {
            add(type, line, certain, owner, passageOf(owner));
        } else {
            add(type, line, certain, owner, passageOf(owner, stub));
        }
    }

    static int passageOf(ClassSymbol symbol) {
        List<ClassSymbol> outer = symbol.header.enclosingClasses();
        String owner = outer.isEmpty() ? "" : outer.get(0).stub.name();
        return passage(symbol.file(), Category.TYPE, owner, symbol.stub.name(), symbol.stub.line(), 0);
    }

    static int passageOf(ClassSymbol owner, MethodStub method) {
        List<MethodStub> onItsLine = Lists.filter(
                owner.stub.body().methods().getOrDefault(method.name(), List.of()),
                each -> each.line() == method.line());
        int ordinal = onItsLine.size() > 1 ? onItsLine.indexOf(method) : 0;
        String name = method.name().equals(Stubs.CONSTRUCTOR) ? owner.stub.name() : method.name();
        return passage(owner.file(), Category.CALLABLE, owner.stub.name(), name, method.line(), ordinal);
    }

    static int passageOfField(ClassSymbol owner, String name, int line) {
        return passage(owner.file(), Category.FIELD, owner.stub.name(), name, line, 0);
    }

    private static int passage(
            @Nullable SourceFile file, Category category, String owner, String name, int line, int ordinal) {
        return file == null ? SourceFile.NO_PASSAGE : file.passage(category, owner, name, line, ordinal);
    }

    private void add(LinkType type, int line, boolean certain, ClassSymbol owner, int passage) {
        SourceFile target = owner.file();
        if (target != null && passage != SourceFile.NO_PASSAGE) {
            boolean proven = certain && seen.computeIfAbsent(target, unused -> classes.sees(file, target.file));
            Resolution resolution = proven ? Resolution.RESOLVED : Resolution.NAME_ONLY;
            links.add(new Link(from, line, type, resolution, target.file, passage));
        }
    }
}

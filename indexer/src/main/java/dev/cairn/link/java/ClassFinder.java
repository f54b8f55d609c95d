package dev.cairn.link.java;

import dev.cairn.format.LinkKeys;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Languages;
import dev.cairn.link.Lists;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.modules.BuildModules;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds top-level classes by package and name, in the modules that a file sees, then in the JDK and in libraries.
 *
 * @param classPath present while calls into libraries are sought; their source then replaces {@link LibraryStubs}
 */
record ClassFinder(
        Project project,
        StubCache stubs,
        BuildModules modules,
        @Nullable ClassPath classPath) {
    private record SourceKey(String path) {}

    private record LibrarySourceKey(ProjectFile file) {}

    private record OutsideKey(String packageName, String name) {}

    private record JdkClassKey(Class<?> type) {}

    private static final Language JAVA = Objects.requireNonNull(Languages.ofGrammar("java"));
    private static final Set<String> LANGUAGES = Set.of("java", "kotlin", "scala");

    static boolean hasClasses(ProjectFile file) {
        return LANGUAGES.contains(file.language());
    }

    SourceFile source(ProjectFile file) {
        return project.memo(
                isOfLibrary(file) ? new LibrarySourceKey(file) : new SourceKey(file.path()),
                () -> new SourceFile(file, file.language().equals(JAVA.name()) ? stubs.of(file) : FactStubs.of(file)));
    }

    boolean sees(SourceFile user, ProjectFile file) {
        return isOfLibrary(file) || (!isOfLibrary(user.file) && modules.sees(user.file.path(), file.path()));
    }

    /** Whether a class was read from a library's source. */
    boolean isOfLibrary(ClassSymbol symbol) {
        SourceFile source = symbol.file();
        return source != null && isOfLibrary(source.file);
    }

    private boolean isOfLibrary(ProjectFile file) {
        return classPath != null && classPath.owner(file) != null;
    }

    /** Without a user, every module is seen. */
    @Nullable
    ClassSymbol find(String packageName, String name, @Nullable SourceFile user) {
        ClassSymbol found = first(declarers(packageName, name), packageName, name, user);
        if (found == null && name.length() > 2 && name.endsWith("Kt")) {
            List<ProjectFile> files = project.providing(LinkKeys.stem(name.substring(0, name.length() - 2)));
            found = first(Lists.filter(files, ClassFinder::isKotlin), packageName, name, user);
        }
        if (found == null) {
            found = project.memoOrNull(new OutsideKey(packageName, name), () -> outside(packageName, name));
        }
        if (found == null && classPath != null && user != null) {
            found = elsewhere(classPath, packageName, name, user);
        }
        return found;
    }

    /** The class of a Kotlin file's top-level declarations. Where the file renames it, only a member leads to it. */
    @Nullable
    ClassSymbol kotlinFile(String packageName, String name, String member, SourceFile user) {
        return Lists.firstOf(
                Lists.concat(List.of(member), Accessors.propertiesOf(member)),
                each -> first(
                        Lists.filter(declarers(packageName, each), ClassFinder::isKotlin), packageName, name, user));
    }

    /** Of several, one that the user's module depends on is meant, and then the one whose path is most like the user's. */
    private @Nullable ClassSymbol first(
            List<ProjectFile> files, String packageName, String name, @Nullable SourceFile user) {
        List<ProjectFile> seen = Lists.filter(files, file -> user == null || sees(user, file));
        if (user != null && seen.size() > 1) {
            String path = user.file.path();
            seen.sort(Comparator.<ProjectFile, Boolean>comparing(file -> modules.surelySees(path, file.path()))
                    .thenComparingInt(file -> ProjectFile.closeness(file.path(), path))
                    .reversed());
        }
        return Lists.firstOf(seen, file -> declared(file, packageName, name));
    }

    private @Nullable ClassSymbol declared(ProjectFile file, String packageName, String name) {
        SourceFile source = source(file);
        return source.stub.packageName().equals(packageName) ? source.type(name) : null;
    }

    /** A name that the JDK has is most likely the JDK's, and is not worth reading a package for. */
    private @Nullable ClassSymbol elsewhere(ClassPath libraries, String packageName, String name, SourceFile user) {
        if (!Character.isUpperCase(name.charAt(0)) || JdkStubs.find("java.lang", name) != null) {
            return null;
        }
        if (!packageName.equals(user.stub.packageName())) {
            libraries.missed(packageName, name);
        }
        return libraries.search(packageName, file -> declared(file, packageName, name));
    }

    private @Nullable ClassSymbol outside(String packageName, String name) {
        Class<?> type = JdkStubs.find(packageName, name);
        if (type != null) {
            return loaded(type);
        }
        if (classPath != null) {
            return classPath.find(packageName, name, file -> declared(file, packageName, name));
        }
        Stubs.TypeStub stub = LibraryStubs.find(packageName, name);
        return stub == null ? null : new ClassSymbol(stub, FactKeys.qualified(packageName, name), JavaScope.root(null));
    }

    ClassSymbol loaded(Class<?> type) {
        return project.memo(new JdkClassKey(type), () -> {
            Class<?> outer = type.getDeclaringClass();
            ClassSymbol member = outer == null ? null : loaded(outer).declaredType(type.getSimpleName());
            return member != null ? member : new ClassSymbol(JdkStubs.of(type), type.getName(), JavaScope.root(null));
        });
    }

    private List<ProjectFile> declarers(String packageName, String name) {
        return project.providing(FactKeys.declaring(JAVA, FactKeys.qualified(packageName, name)));
    }

    private static boolean isKotlin(ProjectFile file) {
        return file.language().equals("kotlin");
    }
}

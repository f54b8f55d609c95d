package oracles;

import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Prints the calls that javac resolves into a project's dependencies, as sites for dependencies.py:
 * {@code java JavaLibraryCalls.java ROOT}.
 *
 * <p>A module is a folder with a target/classpath.txt, which {@code mvn dependency:build-classpath
 * -Dmdep.outputFile=target/classpath.txt} writes. It is compiled against those jars, and each target is then sought, by
 * its class and its parameters' types, in the source jar that goes with its jar. Calls, {@code new}, {@code this()},
 * {@code super()} and method references count. Where there is no Java declaration, as for Kotlin, the class file gives
 * the line. A site whose dependency has no source jar is printed too, with {@code "source": false}.
 */
public final class JavaLibraryCalls extends TreePathScanner<Void, Void> {
    private record Source(CompilationUnitTree unit, SourcePositions positions, String text) {}

    private record Target(String file, long line, boolean hasSource) {}

    private interface Reading {
        Optional<String> from(ZipFile sources) throws IOException;
    }

    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final java.util.spi.ToolProvider JAVAP =
            java.util.spi.ToolProvider.findFirst("javap").orElseThrow();

    private final Path root;
    private final Map<String, Optional<Source>> sources = new HashMap<>();
    private final Map<String, Integer> counts = new TreeMap<>();
    private final Map<String, String> listings = new HashMap<>();
    private List<Path> jars;
    private JavacTask task;
    private StandardJavaFileManager files;
    private Trees trees;
    private CompilationUnitTree unit;

    private JavaLibraryCalls(Path root) {
        this.root = root;
    }

    public static void main(String[] arguments) throws IOException {
        JavaLibraryCalls oracle = new JavaLibraryCalls(Path.of(arguments[0]).toRealPath());
        List<Path> modules = under(oracle.root, "/target/classpath.txt").stream()
                .map(file -> file.getParent().getParent())
                .toList();
        String sourcePath = modules.stream()
                .map(module -> module.resolve("src/main/java").toString())
                .collect(Collectors.joining(File.pathSeparator));
        for (Path module : modules) {
            oracle.compile(module, sourcePath);
        }
        oracle.counts.forEach((why, count) -> System.err.println(count + "\t" + why));
    }

    private static List<Path> under(Path folder, String ending) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.toString().endsWith(ending) && !file.endsWith("module-info.java"))
                    .sorted()
                    .toList();
        }
    }

    private void compile(Path module, String sourcePath) throws IOException {
        List<Path> paths = new ArrayList<>(under(module.resolve("src/main/java"), ".java"));
        paths.addAll(under(module.resolve("src/test/java"), ".java"));
        if (paths.isEmpty()) {
            return;
        }
        String classPath =
                Files.readString(module.resolve("target/classpath.txt")).strip();
        jars = Stream.of(classPath.split(File.pathSeparator))
                .filter(each -> each.endsWith(".jar"))
                .map(Path::of)
                .toList();
        List<String> options = List.of(
                "-proc:none",
                "-XDshould-stop.ifError=FLOW",
                "-Xprefer:source",
                "-sourcepath",
                sourcePath,
                "-cp",
                classPath);
        try (var manager = COMPILER.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            files = manager;
            task = (JavacTask) COMPILER.getTask(
                    null, files, this::report, options, null, files.getJavaFileObjectsFromPaths(paths));
            Iterable<? extends CompilationUnitTree> units = task.parse();
            task.analyze();
            trees = Trees.instance(task);
            for (CompilationUnitTree next : units) {
                unit = next;
                scan(unit, null);
            }
        }
    }

    private void report(Diagnostic<?> diagnostic) {
        if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
            counts.merge("compile errors", 1, Integer::sum);
        }
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        site(call.getMethodSelect(), trees.getElement(getCurrentPath()));
        return super.visitMethodInvocation(call, null);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
        site(reference, trees.getElement(getCurrentPath()));
        return super.visitMemberReference(reference, null);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void unused) {
        Element constructor = trees.getElement(getCurrentPath());
        // An anonymous class's generated constructor does nothing but call the one that its "new" means.
        if (constructor != null
                && creation.getClassBody() != null
                && trees.getTree(constructor) instanceof MethodTree generated
                && generated.getBody().getStatements().get(0) instanceof ExpressionStatementTree first) {
            constructor = trees.getElement(new TreePath(getCurrentPath(), first.getExpression()));
        }
        site(plain(creation.getIdentifier()), constructor);
        return super.visitNewClass(creation, null);
    }

    private void site(Tree name, Element target) {
        long end = trees.getSourcePositions().getEndPosition(unit, name);
        if (end == Diagnostic.NOPOS || !(target instanceof ExecutableElement method) || trees.getTree(method) != null) {
            return;
        }
        List<String> classes = new ArrayList<>();
        TypeElement top = null;
        for (Element outer = method.getEnclosingElement();
                outer instanceof TypeElement type;
                outer = outer.getEnclosingElement()) {
            classes.add(0, type.getSimpleName().toString());
            top = type;
        }
        Path jar = top == null ? null : jarOf(top);
        if (jar == null || jar.startsWith(root)) {
            return;
        }
        String file = top.getQualifiedName().toString().replace('.', '/') + ".java";
        String callee = method.getKind() == ElementKind.CONSTRUCTOR
                ? classes.get(classes.size() - 1)
                : method.getSimpleName().toString();
        Optional<Source> source = sources.computeIfAbsent(jar + "!" + file, unused -> parse(jar, file));
        Target declared = source.map(each -> declaration(each, classes, method, callee))
                .map(line -> new Target(file, line, true))
                .orElseGet(() -> compiled(jar, method));
        if (!declared.hasSource()) {
            counts.merge("sites without source: " + jar.getFileName(), 1, Integer::sum);
        }
        System.out.printf(
                "{\"path\": \"%s\", \"line\": %d, \"name\": \"%s\", \"source\": %b, "
                        + "\"targets\": [{\"file\": \"%s\", \"line\": %d}]}%n",
                root.relativize(Path.of(unit.getSourceFile().toUri())),
                unit.getLineMap().getLineNumber(end - 1),
                callee,
                declared.hasSource(),
                declared.file(),
                declared.line());
    }

    /** As the class file has it: the first line of the method's code, or 0 if it has none. */
    private Target compiled(Path jar, ExecutableElement method) {
        TypeElement owner = (TypeElement) method.getEnclosingElement();
        String name = task.getElements().getBinaryName(owner).toString();
        String listing = listings.computeIfAbsent(jar + "!" + name, unused -> {
            StringWriter out = new StringWriter();
            JAVAP.run(new PrintWriter(out), new PrintWriter(out), "-p", "-l", "-s", "-cp", jar.toString(), name);
            return out.toString();
        });
        String parameters = method.getParameters().stream()
                .map(each -> descriptor(task.getTypes().erasure(each.asType())))
                .collect(Collectors.joining("", "(", ")"));
        String written = method.getKind() == ElementKind.CONSTRUCTOR
                ? name
                : method.getSimpleName().toString();
        Matcher code = Pattern.compile(" " + Pattern.quote(written) + "\\(.*\\s+descriptor: "
                        + Pattern.quote(parameters) + ".*\\s+LineNumberTable:\\s+line (\\d+)")
                .matcher(listing);
        Matcher origin = Pattern.compile("Compiled from \"(.+)\"").matcher(listing);
        String file = name.replace('.', '/').replaceFirst("[^/]+$", "") + (origin.find() ? origin.group(1) : "?");
        Optional<String> entry = withSources(
                jar,
                zip -> zip.stream()
                        .map(ZipEntry::getName)
                        .filter(each -> ("/" + each).endsWith("/" + file))
                        .findFirst());
        return new Target(entry.orElse(file), code.find() ? Long.parseLong(code.group(1)) : 0, entry.isPresent());
    }

    private String descriptor(TypeMirror erased) {
        if (erased instanceof ArrayType array) {
            return "[" + descriptor(array.getComponentType());
        }
        if (erased instanceof DeclaredType declared) {
            String name = task.getElements()
                    .getBinaryName((TypeElement) declared.asElement())
                    .toString();
            return "L" + name.replace('.', '/') + ";";
        }
        return switch (erased.getKind()) {
            case BOOLEAN -> "Z";
            case LONG -> "J";
            default -> erased.getKind().name().substring(0, 1);
        };
    }

    private Path jarOf(TypeElement top) {
        try {
            JavaFileObject found = files.getJavaFileForInput(
                    StandardLocation.CLASS_PATH, top.getQualifiedName().toString(), JavaFileObject.Kind.CLASS);
            String address = found == null ? "" : found.toUri().toString();
            return address.startsWith("jar:")
                    ? Path.of(URI.create(address.substring("jar:".length(), address.indexOf("!/"))))
                    : null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A jar may hold copies of another's classes, and leave their source to that one. */
    private Optional<Source> parse(Path jar, String file) {
        return Stream.concat(Stream.of(jar), jars.stream())
                .flatMap(each -> withSources(each, zip -> text(zip, file)).stream())
                .findFirst()
                .map(JavaLibraryCalls::parse);
    }

    private static Optional<String> text(ZipFile zip, String file) throws IOException {
        ZipEntry entry = zip.getEntry(file);
        return entry == null
                ? Optional.empty()
                : Optional.of(new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
    }

    private static Optional<String> withSources(Path jar, Reading reading) {
        String name = jar.getFileName().toString().replaceFirst("\\.jar$", "-sources.jar");
        try {
            // Gradle keeps each file in a folder of its own.
            Path folder = jar.getParent().getFileName().toString().matches("\\p{XDigit}{30,}")
                    ? jar.getParent().getParent()
                    : jar.getParent();
            List<Path> archives = under(folder, "/" + name);
            if (archives.isEmpty()) {
                return Optional.empty();
            }
            try (ZipFile zip = new ZipFile(archives.get(0).toFile())) {
                return reading.from(zip);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Source parse(String text) {
        JavaFileObject file = new SimpleJavaFileObject(URI.create("text:///Source.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
        JavacTask task = (JavacTask) COMPILER.getTask(null, null, diagnostic -> {}, null, null, List.of(file));
        try {
            return new Source(
                    task.parse().iterator().next(), Trees.instance(task).getSourcePositions(), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The line of its name. An accessor stands for its record's component, and a default constructor for its class. */
    private static Long declaration(Source source, List<String> classes, ExecutableElement method, String name) {
        List<? extends Tree> members = source.unit().getTypeDecls();
        ClassTree owner = null;
        for (String each : classes) {
            owner = members.stream()
                    .filter(member -> member instanceof ClassTree type
                            && type.getSimpleName().contentEquals(each))
                    .map(ClassTree.class::cast)
                    .findFirst()
                    .orElse(null);
            if (owner == null) {
                return null;
            }
            members = owner.getMembers();
        }
        List<String> wanted = method.getParameters().stream()
                .map(each -> simpleName(each.asType()))
                .toList();
        List<MethodTree> fitting = members.stream()
                .filter(member ->
                        member instanceof MethodTree each && each.getName().contentEquals(method.getSimpleName()))
                .map(MethodTree.class::cast)
                .filter(each -> each.getParameters().stream()
                        .map(parameter -> simpleName(parameter.getType()))
                        .toList()
                        .equals(wanted))
                .toList();
        if (!fitting.isEmpty()) {
            // Overloads may differ only in the bounds of type variables. A class file keeps the order of the source.
            List<? extends Element> alike = method.getEnclosingElement().getEnclosedElements().stream()
                    .filter(member -> member instanceof ExecutableElement each
                            && each.getSimpleName().equals(method.getSimpleName())
                            && each.getParameters().stream()
                                    .map(parameter -> simpleName(parameter.asType()))
                                    .toList()
                                    .equals(wanted))
                    .toList();
            return alike.size() == fitting.size()
                    ? line(source, fitting.get(alike.indexOf(method)), name, "\\s*[({]")
                    : null;
        }
        boolean isRecord = owner.getKind() == Tree.Kind.RECORD;
        if (method.getKind() == ElementKind.CONSTRUCTOR) {
            return isRecord || wanted.isEmpty() ? line(source, owner, name, "\\b") : null;
        }
        return members.stream()
                .filter(member -> isRecord
                        && member instanceof VariableTree each
                        && each.getName().contentEquals(name))
                .findFirst()
                .map(component -> line(source, component, name, "\\b"))
                .orElse(null);
    }

    /** The Tree API gives no position for a declaration's name, so it is sought in the text, past comments and strings. */
    private static Long line(Source source, Tree declaration, String name, String after) {
        Matcher matcher = Pattern.compile(
                        "//[^\\n]*|/\\*.*?\\*/|\"[^\"\\n]*\"|(?<![\\w$@])(" + Pattern.quote(name) + ")" + after,
                        Pattern.DOTALL)
                .matcher(source.text())
                .region(
                        (int) source.positions().getStartPosition(source.unit(), declaration),
                        source.text().length());
        while (matcher.find()) {
            if (matcher.group(1) != null) {
                return source.unit().getLineMap().getLineNumber(matcher.start());
            }
        }
        return null;
    }

    private static String simpleName(TypeMirror type) {
        if (type instanceof ArrayType array) {
            return simpleName(array.getComponentType()) + "[]";
        }
        if (type instanceof DeclaredType declared) {
            return declared.asElement().getSimpleName().toString();
        }
        return type instanceof TypeVariable variable ? variable.asElement().toString() : type.toString();
    }

    private static String simpleName(Tree written) {
        Tree type = plain(written);
        if (type instanceof ArrayTypeTree array) {
            return simpleName(array.getType()) + "[]";
        }
        return type instanceof MemberSelectTree qualified
                ? qualified.getIdentifier().toString()
                : type.toString();
    }

    private static Tree plain(Tree type) {
        if (type instanceof ParameterizedTypeTree generic) {
            return plain(generic.getType());
        }
        return type instanceof AnnotatedTypeTree annotated ? plain(annotated.getUnderlyingType()) : type;
    }
}

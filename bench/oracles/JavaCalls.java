package oracles;

import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Prints the calls that javac resolves to a declaration under a folder: {@code java JavaCalls.java ROOT [SOURCEPATH]}.
 *
 * <p>Each line is one site, tab-separated: path, line of the callee's name, target's path, line of the target's name,
 * and that name. Calls, {@code new}, {@code this()}, {@code super()}, method references and enum constants count. A
 * constructor that is not written out stands for its class. Calls that are not written out do not count.
 */
public final class JavaCalls extends TreePathScanner<Void, Void> {
    private record Site(String path, long line, Element target) {}

    private final Path root;
    private final Trees trees;
    private final Map<Element, String> declarations = new HashMap<>();
    private final List<Site> sites = new ArrayList<>();
    private CompilationUnitTree unit;
    private String path;
    private CharSequence text;

    private JavaCalls(Path root, Trees trees) {
        this.root = root;
        this.trees = trees;
    }

    public static void main(String[] arguments) throws IOException {
        Path root = Path.of(arguments[0]).toRealPath();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        // Annotations from absent libraries are errors, and must not stop the attribution.
        List<String> options = new ArrayList<>(List.of("-proc:none", "-XDshould-stop.ifError=FLOW"));
        options.addAll(List.of("-Xmaxerrs", "100000", "-sourcepath", arguments.length > 1 ? arguments[1] : ""));
        try (var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
                Stream<Path> all = Files.walk(root)) {
            List<Path> sources = all.filter(file -> file.toString().endsWith(".java"))
                    .filter(file -> !file.endsWith("module-info.java"))
                    .sorted()
                    .toList();
            JavacTask task = (JavacTask) compiler.getTask(
                    null, files, diagnostic -> {}, options, null, files.getJavaFileObjectsFromPaths(sources));
            Iterable<? extends CompilationUnitTree> units = task.parse();
            task.analyze();
            JavaCalls oracle = new JavaCalls(root, Trees.instance(task));
            units.forEach(oracle::read);
            oracle.print();
        }
    }

    private void read(CompilationUnitTree next) {
        unit = next;
        path = root.relativize(Path.of(unit.getSourceFile().toUri())).toString();
        try {
            text = unit.getSourceFile().getCharContent(true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        scan(unit, null);
    }

    private void print() {
        for (Site site : sites) {
            String target = declarations.get(site.target());
            if (target == null && site.target().getKind() == ElementKind.CONSTRUCTOR) {
                target = declarations.get(site.target().getEnclosingElement());
            }
            if (target != null) {
                System.out.println(site.path() + "\t" + site.line() + "\t" + target);
            }
        }
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        if (!type.getSimpleName().isEmpty()) {
            declare(type.getSimpleName(), "\\b", Math.max(start(type), end(type.getModifiers())));
        }
        return super.visitClass(type, null);
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        if (end(method) == Diagnostic.NOPOS) {
            return null;
        }
        Element element = trees.getElement(getCurrentPath());
        if (element != null) {
            Element named = element.getKind() == ElementKind.CONSTRUCTOR ? element.getEnclosingElement() : element;
            declare(named.getSimpleName(), "\\s*[({]", Math.max(start(method), end(method.getModifiers())));
        }
        return super.visitMethod(method, null);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        site(end(call.getMethodSelect()) - 1, trees.getElement(getCurrentPath()));
        return super.visitMethodInvocation(call, null);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
        site(end(reference) - 1, trees.getElement(getCurrentPath()));
        return super.visitMemberReference(reference, null);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void unused) {
        Element constructor = trees.getElement(getCurrentPath());
        if (constructor != null && creation.getClassBody() != null) {
            constructor = superConstructor(constructor);
        }
        TreePath parent = getCurrentPath().getParentPath();
        Element owner = parent.getLeaf() instanceof VariableTree ? trees.getElement(parent) : null;
        if (owner == null || owner.getKind() != ElementKind.ENUM_CONSTANT) {
            site(end(plainName(creation.getIdentifier())) - 1, constructor);
        } else if (constructor != null && end(trees.getTree(constructor)) != Diagnostic.NOPOS) {
            site(find(owner.getSimpleName(), "\\b", start(parent.getLeaf())), constructor);
        }
        return super.visitNewClass(creation, null);
    }

    /** An anonymous class's generated constructor does nothing but call the one that its {@code new} means. */
    private Element superConstructor(Element generated) {
        if (trees.getTree(generated) instanceof MethodTree method
                && method.getBody().getStatements().get(0) instanceof ExpressionStatementTree first) {
            return trees.getElement(new TreePath(getCurrentPath(), first.getExpression()));
        }
        return null;
    }

    private static Tree plainName(Tree type) {
        if (type instanceof ParameterizedTypeTree generic) {
            return plainName(generic.getType());
        }
        return type instanceof AnnotatedTypeTree annotated ? plainName(annotated.getUnderlyingType()) : type;
    }

    private void site(long position, Element target) {
        if (position >= 0
                && target != null
                && (target.getKind() == ElementKind.METHOD || target.getKind() == ElementKind.CONSTRUCTOR)) {
            sites.add(new Site(path, unit.getLineMap().getLineNumber(position), target));
        }
    }

    private void declare(CharSequence name, String after, long from) {
        long line = unit.getLineMap().getLineNumber(find(name, after, from));
        declarations.put(trees.getElement(getCurrentPath()), path + "\t" + line + "\t" + name);
    }

    /** The Tree API gives no position for a declaration's name, so it is sought in the text, past any comments. */
    private long find(CharSequence name, String after, long from) {
        Matcher matcher = Pattern.compile(
                        "//[^\\n]*|/\\*.*?\\*/|(?<![\\w$])(" + Pattern.quote(name.toString()) + ")" + after,
                        Pattern.DOTALL)
                .matcher(text)
                .region((int) from, text.length());
        while (matcher.find()) {
            if (matcher.group(1) != null) {
                return matcher.start();
            }
        }
        throw new IllegalStateException(path + " does not name " + name + " after offset " + from);
    }

    private long start(Tree tree) {
        return trees.getSourcePositions().getStartPosition(unit, tree);
    }

    private long end(Tree tree) {
        return trees.getSourcePositions().getEndPosition(unit, tree);
    }
}

package dev.cairn.query.graph;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import dev.cairn.api.Contract;
import dev.cairn.api.Place;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import dev.cairn.link.Lists;
import dev.cairn.query.FolderScope;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the tests of a file from its helpers, fixtures, mocks and set-up code, by the conventions of test runners. */
final class TestCode {
    private static final String ANNOTATION = "(?:^|[@\\[,.:])\\s*(?:%s)(?:Attribute)?\\s*(?:$|[(\\],])";
    private static final Pattern MARKS_TEST = Pattern.compile(ANNOTATION.formatted(
            "\\w*(?:Test|Fact|Theory|TestMethod)|TestCase(?:Source)?|TestFactory|TestTemplate|\\w*test|test_case"));
    private static final Pattern MARKS_SET_UP = Pattern.compile(
            ANNOTATION.formatted("(?:Before|After)(?:Each|All|Class|Method|Test|Suite)?|(?:OneTime)?(?:SetUp|TearDown)"
                            + "|(?:Test|Class)(?:Initialize|Cleanup)|DynamicPropertySource")
                    + "|\\bautouse\\s*=\\s*True");
    private static final Pattern SET_UP_NAME = Pattern.compile(
            "(?i)(?:async)?(?:set_?up|tear_?down)(?:_?(?:class|module|method|function|test|suite|testdata|witherror|(?:before|after)class))?"
                    + "|(?:initialize|dispose)(?:async)?|testmain");
    private static final Pattern GO_TEST = Pattern.compile("(?:Test|Benchmark|Fuzz|Example)(?:[^a-z].*)?");
    private static final Pattern C_TEST = Pattern.compile("(?:TYPED_)?TEST(?:_[A-Z]+)?|\\w+_TEST_CASE");

    /** A test that is a call with a title, and so no symbol: Jest's, RSpec's, Ginkgo's, Pest's, Kotest's or Catch2's. */
    private static final Pattern BLOCK = Pattern.compile(
            "\\s*+(?:Deno\\.|t\\.)?(?:it|test|specify|scenario|It|TEST_CASE|SCENARIO)(?:\\.(?:only|concurrent|failing|serial))?"
                    + "\\s*+(?:\\(\\s*+)?([\"'`])(.*?)(?:\\1|$)");

    private static final Pattern ANY_BLOCK =
            Pattern.compile("(?m)^\\s*+(?:it|test|describe|context|Describe)\\b\\s*+[.({\"'`]");
    private static final int MAX_TITLE_CHARS = 80;

    private record Block(String title, int first, int last) {}

    private final Supplier<List<Block>> blocks = Suppliers.memoize(this::findBlocks);
    private final FolderScope scope;
    private final StoredFile file;
    private final List<Chunk> chunks;
    private final List<Chunk> tests;

    TestCode(FolderScope scope, int fileId) {
        this.scope = scope;
        this.file = scope.catalog().file(fileId).orElseThrow();
        this.chunks = scope.catalog().chunks(fileId);
        List<Chunk> marked = Lists.filter(chunks, this::isMarkedAsTest);
        this.tests = marked.isEmpty() && marksNoTests() ? Lists.filter(chunks, this::mayBeTest) : marked;
    }

    /** The tests that are, or that run with, a chunk: itself, those of its class, or those that it sets up. */
    List<Chunk> testsOf(Chunk chunk) {
        if (tests.contains(chunk)) {
            return List.of(chunk);
        }
        if (chunk.passage().kind().equals("module")) {
            return List.of();
        }
        Chunk owner = isSetUp(chunk) ? parent(chunk) : chunk;
        String prefix =
                owner == null ? chunk.passage().qualifier() : owner.passage().symbol() + ".";
        return Lists.filter(tests, test -> test.passage().symbol().startsWith(prefix));
    }

    /** The class whose tests a set-up method serves, in its subclasses too. */
    @Nullable
    Chunk classSetUpBy(Chunk chunk) {
        return isSetUp(chunk) ? parent(chunk) : null;
    }

    /** The innermost titled block around a line. */
    Optional<Place> blockAt(Chunk chunk, int line) {
        return blocks.get().stream()
                .filter(block -> block.first() <= line && line <= block.last())
                .reduce((outer, inner) -> inner)
                .map(block -> new Place(
                        ChunkIds.format(chunk.id()),
                        scope.root(),
                        file.path(),
                        null,
                        chunk.passage().kind(),
                        block.first(),
                        block.last(),
                        null,
                        block.title(),
                        null));
    }

    /** Whether a runner would find tests in the file, be they no symbols. */
    boolean hasTests() {
        if (!TestPaths.isTest(file.path())) {
            return false;
        }
        return !tests.isEmpty()
                || hasBlocks()
                || (TestPaths.isNamedAsTest(file.path()) && chunks.stream().noneMatch(TestCode::isCallable));
    }

    private boolean hasBlocks() {
        return !blocks.get().isEmpty()
                || ANY_BLOCK.matcher(scope.catalog().lines(file.id()).text()).find();
    }

    private boolean isMarkedAsTest(Chunk chunk) {
        Chunk parent = parent(chunk);
        if (!isCallable(chunk) || (parent != null && isCallable(parent)) || isSetUp(chunk)) {
            return false;
        }
        String name = chunk.passage().name();
        boolean inTests = TestPaths.isTest(file.path());
        return switch (file.language()) {
            case "go" ->
                file.path().endsWith("_test.go") && GO_TEST.matcher(name).matches();
            case "python" ->
                name.startsWith("test")
                        && TestPaths.isNamedAsTest(file.path())
                        && decorators(chunk).noneMatch(decorator -> decorator.contains("fixture"));
            case "javascript", "typescript" -> false;
            case "c", "cpp" -> inTests && (C_TEST.matcher(name).matches() || name.startsWith("test"));
            default ->
                decorators(chunk)
                                .anyMatch(decorator ->
                                        MARKS_TEST.matcher(decorator).find())
                        || (inTests && (isTestByName(chunk) || declaresTest(chunk)));
        };
    }

    /** As in JUnit 3, PHPUnit, XCTest and Minitest. Where annotations mark tests, such a name is a helper's. */
    private boolean isTestByName(Chunk chunk) {
        return !Set.of("java", "kotlin", "csharp", "rust").contains(file.language())
                && chunk.passage().name().startsWith("test");
    }

    private boolean declaresTest(Chunk chunk) {
        Passage passage = chunk.passage();
        return file.language().equals("php")
                && scope.catalog()
                        .lines(file.id())
                        .slice(passage.startLine(), passage.nameLine())
                        .contains("@test");
    }

    /** Its runner may know its tests by something that is not known here. */
    private boolean marksNoTests() {
        return TestPaths.isNamedAsTest(file.path())
                && !Set.of("go", "python", "javascript", "typescript").contains(file.language())
                && !hasBlocks();
    }

    private boolean mayBeTest(Chunk chunk) {
        Chunk parent = parent(chunk);
        Contract contract = chunk.passage().contract();
        return contract != null
                && isCallable(chunk)
                && !isSetUp(chunk)
                && contract.parameters().isEmpty()
                && !contract.signature().matches("(?:private|protected|static) .*")
                && (parent == null || parent.passage().name().equals(RelativePaths.stem(file.path())));
    }

    private boolean isSetUp(Chunk chunk) {
        return TestPaths.isTest(file.path())
                && (chunk.passage().kind().equals("constructor")
                        || SET_UP_NAME.matcher(chunk.passage().name()).matches()
                        || decorators(chunk)
                                .anyMatch(decorator ->
                                        MARKS_SET_UP.matcher(decorator).find()));
    }

    private @Nullable Chunk parent(Chunk chunk) {
        return chunk.passage().parent() < 0 ? null : chunks.get(chunk.passage().parent());
    }

    static boolean isCallable(Chunk chunk) {
        return chunk.passage().contract() != null
                && Set.of("function", "method", "constructor")
                        .contains(chunk.passage().kind());
    }

    private static Stream<String> decorators(Chunk chunk) {
        Contract contract = chunk.passage().contract();
        return contract == null ? Stream.empty() : contract.decorators().stream();
    }

    private List<Block> findBlocks() {
        List<Block> found = new ArrayList<>();
        Lines lines = scope.catalog().lines(file.id());
        for (int at = 1; at <= lines.count(); at++) {
            Matcher block = BLOCK.matcher(lines.line(at));
            if (block.lookingAt()) {
                found.add(new Block(
                        Texts.abbreviate(block.group(2), MAX_TITLE_CHARS),
                        at,
                        endOfBlock(lines, at, indent(lines.line(at)))));
            }
        }
        return found;
    }

    /** By indentation. A callback's parameters may run over several lines, so that "}) => {" ends nothing. */
    private static int endOfBlock(Lines lines, int from, int indent) {
        for (int at = from + 1; at <= lines.count(); at++) {
            String text = lines.line(at);
            if (indent(text) >= 0 && indent(text) <= indent && !text.matches("\\s*+[})].*\\{\\s*")) {
                return text.matches("\\s*+(?:[})]|end\\b).*") ? at : at - 1;
            }
        }
        return lines.count();
    }

    /** -1 for a blank line. */
    private static int indent(String line) {
        return CharMatcher.whitespace().negate().indexIn(line);
    }
}

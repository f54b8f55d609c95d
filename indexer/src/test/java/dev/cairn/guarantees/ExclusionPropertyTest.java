package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.MoreTries;
import dev.cairn.TestEngine;
import dev.cairn.api.AskRequest;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Export;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.Session;
import dev.cairn.api.StatusRequest;
import dev.cairn.core.Json;
import dev.cairn.core.Texts;
import dev.cairn.folder.live.FolderOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.apache.commons.io.FileUtils;

/** Whatever a rule excludes, at any moment, is absent from every tool, resource and export, and nothing else is. */
class ExclusionPropertyTest {
    private static final Call CALL = Call.plain();
    /** Each has a folder of its name, and stands in that folder's code, document, log and recording. */
    private static final List<String> WORDS = List.of("quince", "medlar", "damson");

    enum Rule {
        CAIRNIGNORE(".cairnignore"),
        NESTED_CAIRNIGNORE("in/.cairnignore"),
        GITIGNORE(".gitignore"),
        INFO_EXCLUDE(".git/info/exclude"),
        EXCLUDES_FILE("../excludes"),
        PROJECT_FILE(".cairn.json"),
        EXCLUDE_OPTION("");

        private final String file;

        Rule(String file) {
            this.file = file;
        }
    }

    /** Switches one rule on for one folder, or for its subtitles alone. */
    record Step(Rule rule, String word, boolean subtitlesOnly, boolean restarts) {
        String pattern() {
            // The rules' own files are indexed, and must not spell the word.
            return word.substring(0, 3) + (subtitlesOnly ? "*/*.srt" : "*/");
        }
    }

    @Provide
    Arbitrary<List<Step>> steps() {
        return Combinators.combine(
                        Arbitraries.of(Rule.class),
                        Arbitraries.of(WORDS),
                        Arbitraries.of(false, false, false, true),
                        Arbitraries.of(false, false, false, false, false, false, false, true))
                .as(Step::new)
                .list()
                .ofSize(Rule.values().length)
                .uniqueElements(Step::rule);
    }

    @AddLifecycleHook(MoreTries.class)
    @Property(tries = 1, seed = "12", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void withAWatcher(@ForAll("steps") List<Step> steps) throws IOException {
        run(steps, true);
    }

    @AddLifecycleHook(MoreTries.class)
    @Property(tries = 1, seed = "13", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void withoutAWatcher(@ForAll("steps") List<Step> steps) throws IOException {
        run(steps, false);
    }

    private static void run(List<Step> steps, boolean watches) throws IOException {
        Path scratch = Files.createTempDirectory("exclusion");
        try (TestEngine project = new TestEngine(scratch)) {
            fill(project.config("{\"engine\": {\"watch\": %s}, %s}".formatted(watches, TestEngine.SUBTITLES_ONLY)));
            project.start().analyse();
            Map<String, Step> inForce = new HashMap<>();
            for (Step step : steps) {
                if (step.restarts()) {
                    project.close();
                }
                // A rule holds for two steps, unless another takes its folder.
                inForce.values().removeIf(earlier -> steps.indexOf(earlier) < steps.indexOf(step) - 1);
                inForce.put(step.word(), step);
                apply(project, inForce.values());
                String atOnce = replies(project);
                project.settle();
                check(atOnce, replies(project), exported(project, scratch), inForce);
            }
        } finally {
            FileUtils.deleteDirectory(scratch.toFile());
        }
    }

    private static void check(String atOnce, String settled, String exported, Map<String, Step> inForce) {
        for (String word : WORDS) {
            Step step = inForce.get(word);
            if (step == null) {
                assertThat(settled)
                        .contains(word + "code", word + "doc", word + "log", word + "said", word + "/call.wav");
                assertThat(exported).contains(word + "code");
            } else {
                for (String shown : List.of(atOnce, settled, exported)) {
                    assertThat(shown.lines()
                                    .filter(line -> line.contains(step.subtitlesOnly() ? word + "said" : word))
                                    .map(line -> Texts.head(line, 2_000)))
                            .as("what shows despite %s", step)
                            .isEmpty();
                }
            }
        }
    }

    private static void fill(TestEngine project) {
        Shop.in(project).write("core.py", "def settle_up():\n    return 1\n").commitAll();
        project.git(
                "config",
                "core.excludesFile",
                project.root.resolveSibling("excludes").toString());
        for (String word : WORDS) {
            project.write(
                            "in/" + word + "/job.py",
                            "from core import settle_up\n\ndef %scode():\n    settle_up()  # harvest\n".formatted(word))
                    .write(
                            "in/" + word + "/plan.md",
                            "# %sdoc harvest\n\nCall `settle_up` after the harvest.\n".formatted(word))
                    .write("in/" + word + "/run.min.js", "harvest(%slog)".formatted(word))
                    .recording("in/" + word + "/call", "The harvest of %ssaid needs settle_up.".formatted(word));
        }
    }

    private static void apply(TestEngine project, Collection<Step> inForce) throws IOException {
        Function<Rule, List<String>> patterns = rule -> inForce.stream()
                .filter(step -> step.rule() == rule)
                .map(step -> "**/" + step.pattern())
                .toList();
        for (Rule rule : EnumSet.complementOf(EnumSet.of(Rule.EXCLUDE_OPTION))) {
            String text = rule == Rule.PROJECT_FILE
                    ? Json.write(Map.of("exclude", patterns.apply(rule)))
                    : String.join("\n", patterns.apply(rule));
            // Touching one file must not set off the scan that notices another.
            Path file = project.root.resolve(rule.file);
            if (!Files.exists(file) || !Files.readString(file).equals(text)) {
                project.write(rule.file, text);
            }
        }
        if (project.session() == null) {
            project.start();
        }
        if (!patterns.apply(Rule.EXCLUDE_OPTION).equals(options(project))) {
            project.index(new IndexRequest(
                    ".", null, null, null, patterns.apply(Rule.EXCLUDE_OPTION), null, false, 0, false));
        }
    }

    private static List<String> options(TestEngine project) throws IOException {
        return Json.read(Files.readString(project.stores().resolve("folder.json")), FolderOptions.class)
                .exclude();
    }

    /** What the tools and resources give, which are the session's methods. */
    private static String replies(TestEngine project) {
        Session session = project.session();
        List<Supplier<Object>> calls = new ArrayList<>(List.of(
                () -> session.moments(MomentsRequest.of("harvest"), CALL),
                () -> session.search(SearchRequest.of("harvest"), CALL),
                () -> session.search(TestEngine.literal("harvest", null, null), CALL),
                () -> session.search(TestEngine.literal("nowhere", null, null), CALL),
                () -> session.ask(new AskRequest("harvest", null, 20, null, true), CALL, piece -> {}),
                () -> session.graph(GraphRequest.of(null, GraphRequest.Relation.IMPACT), CALL),
                () -> session.overview(null, CALL),
                () -> session.status(StatusRequest.ALL)));
        for (GraphRequest.Relation relation : GraphRequest.Relation.values()) {
            calls.add(() -> session.graph(GraphRequest.of("settle_up", relation), CALL));
        }
        for (String word : WORDS) {
            calls.add(() -> session.video("in/" + word + "/call.wav", null));
            Stream.of("job.py", "plan.md", "run.min.js", "call.srt")
                    .forEach(
                            name -> calls.add(() -> session.read(ReadRequest.ofPath("in/" + word + "/" + name), CALL)));
        }
        return calls.stream().map(ExclusionPropertyTest::reply).collect(Collectors.joining("\n"));
    }

    /** A refusal repeats no more than the path that it was given. */
    private static String reply(Supplier<Object> call) {
        try {
            return Json.write(call.get());
        } catch (CairnException e) {
            assertThat(e.getMessage()).containsAnyOf("is left out of the index", "is no video");
            return "";
        }
    }

    private static String exported(TestEngine project, Path scratch) throws IOException {
        Export export = project.session().export(project.root, scratch, true, CALL);
        try (Stream<Path> files = Files.walk(export.stores())) {
            assertThat(files)
                    .as("Lance's marks of deleted rows")
                    .noneMatch(file -> file.getParent().endsWith("_deletions"));
        }
        return Json.write(export.status()) + StoredText.under(export.stores());
    }
}

package dev.cairn.query.map;

import dev.cairn.api.Place;
import dev.cairn.api.ProjectMap.EntryPoint;
import dev.cairn.api.ProjectMap.Role;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import dev.cairn.query.routes.EndpointIndex;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds where a folder's code starts to run, routes aside. */
final class EntryPoints {
    /**
     * @param words one of which a file must hold, so that few are read
     * @param line what a line starts with, after its indent
     */
    private record Rule(Role role, Set<String> languages, List<String> words, Pattern line) {
        Rule(Role role, String languages, String words, String line) {
            this(
                    role,
                    Texts.wordSet(languages),
                    Texts.words(words),
                    Pattern.compile("(?m)^[ \\t]*+(?=\\S)(?:" + line + ")"));
        }
    }

    private static final int MAX_DETAIL_CHARS = 60;
    private static final String NODE = "javascript typescript";
    private static final String JVM = "java kotlin scala";
    private static final String ASSIGNED =
            "(?:export )?(?:(?:const|let|var) )?[\\w.]++(?: ?: ?[\\w.]++)? ?= ?(?:await |new )?";

    private static final List<Rule> RULES = List.of(
            new Rule(Role.MAIN, "java csharp", "main", "(?:\\w++ ){0,3}(?:void|int|Task(?:<int>)?) [mM]ain ?\\("),
            new Rule(Role.MAIN, "go kotlin scala swift", "main", "(?:\\w++ ){0,2}(?:func|fun|def) main ?\\(|@main\\b"),
            new Rule(Role.MAIN, "rust", "main", "(?:async )?fn main ?\\("),
            new Rule(Role.MAIN, "c cpp", "main", "int\\s++main ?\\("),
            new Rule(
                    Role.APPLICATION,
                    "python",
                    "FastAPI Flask Starlette Celery wsgi asgi",
                    ASSIGNED + "(?:\\w++\\.)?(?:FastAPI|Flask|Starlette|Celery|get_[wa]sgi_application)\\("),
            new Rule(Role.MAIN, "python", "main", "if __name__ ?== ?['\"]__main__"),
            new Rule(
                    Role.APPLICATION,
                    NODE,
                    "express fastify Koa Hono NestFactory",
                    ASSIGNED + "(?:express|[fF]astify|Koa|Hono|NestFactory\\.create\\w*+)[(<]"),
            new Rule(
                    Role.APPLICATION,
                    NODE,
                    "createRoot hydrateRoot createApp bootstrapApplication",
                    "(?:" + ASSIGNED
                            + ")?(?:ReactDOM\\.)?(?:createRoot|hydrateRoot|createApp|bootstrapApplication)\\("),
            new Rule(Role.APPLICATION, "ruby", "Rails", "class \\w++ < Rails::Application"),
            new Rule(
                    Role.APPLICATION,
                    JVM,
                    "HiltAndroidApp AndroidEntryPoint",
                    "@(?:HiltAndroidApp|AndroidEntryPoint)\\b"),
            new Rule(Role.JOB, JVM + " " + NODE, "Scheduled Cron Interval", "@(?:Scheduled|Cron|Interval)\\(.*"),
            new Rule(
                    Role.JOB,
                    "python",
                    "periodic scheduled repeat",
                    "@[\\w.]*(?:periodic_task|scheduled_job|repeat_every)\\b.*"),
            new Rule(Role.JOB, NODE, "cron", "(?:" + ASSIGNED + ")?cron\\.schedule\\(.*"),
            new Rule(
                    Role.JOB,
                    "csharp",
                    "BackgroundService",
                    "(?:\\)|(?:\\w++ ){0,3}class |\\w++ \\w++\\)).{0,300}: ?BackgroundService\\b"),
            new Rule(Role.JOB, "ruby", "ApplicationJob", "class [\\w:]++ < ApplicationJob\\b"),
            new Rule(Role.COMMAND, "python", "BaseCommand", "class Command\\(BaseCommand\\)"),
            new Rule(Role.COMMAND, "php", "Command", "(?:final )?class \\w++ extends Command\\b"));

    /** Files that a runtime or a framework starts by their names. */
    private static final Pattern STARTED_BY_NAME = Pattern.compile(
            "(?:^|/)(?:Program\\.cs|__main__\\.py|manage\\.py|config\\.ru|public/index\\.php|app/layout\\.[jt]sx?|pages/_app\\.[jt]sx?)$");

    /** An application that is made here shows a dialog or a tooltip. */
    private static final Pattern HELPER = Pattern.compile("(?:^|/)(?:utils?|helpers?|components|composables|hooks)/");

    private EntryPoints() {}

    static List<EntryPoint> of(MappedFiles files) {
        Set<String> started = new HashSet<>();
        Stream<EntryPoint> programs = Stream.concat(RULES.stream().flatMap(rule -> byRule(files, rule)), byName(files))
                .filter(entry -> entry.role().compareTo(Role.MAIN) > 0
                        || started.add(entry.place().path()));
        return Stream.of(programs, scripts(files), consumers(files))
                .flatMap(entries -> entries)
                .toList();
    }

    private static Stream<EntryPoint> byRule(MappedFiles files, Rule rule) {
        if (files.sources().stream().noneMatch(file -> rule.languages().contains(file.language()))) {
            return Stream.empty();
        }
        return rule.words().stream()
                .flatMap(files::writtenWith)
                .filter(file -> rule.languages().contains(file.language()))
                .filter(file -> rule.role() != Role.APPLICATION
                        || !HELPER.matcher(file.path()).find())
                .distinct()
                .flatMap(file -> matches(files.scope(), file, rule));
    }

    private static Stream<EntryPoint> matches(FolderScope scope, StoredFile file, Rule rule) {
        return rule.line()
                .matcher(scope.catalog().text(file.id()))
                .results()
                .filter(match -> !scope.catalog().comments(file.id()).contains(match.end() - 1))
                .flatMap(match -> LinePlaces.symbolAt(scope, file, match.end() - 1).stream()
                        .map(place -> new EntryPoint(rule.role(), place, schedule(match, rule))));
    }

    private static @Nullable String schedule(MatchResult match, Rule rule) {
        String line = match.group().strip();
        return rule.role() == Role.JOB && line.startsWith("@") ? Texts.abbreviate(line, MAX_DETAIL_CHARS) : null;
    }

    private static Stream<EntryPoint> byName(MappedFiles files) {
        return files.sources().stream()
                .filter(file -> STARTED_BY_NAME.matcher(file.path()).find())
                .flatMap(file -> files.scope().catalog().chunks(file.id()).stream()
                        .limit(1)
                        .map(first -> new EntryPoint(
                                Set.of("csharp", "python").contains(file.language()) ? Role.MAIN : Role.APPLICATION,
                                new Place(
                                        ChunkIds.format(first.id()),
                                        files.scope().root(),
                                        file.path(),
                                        null,
                                        "file",
                                        1,
                                        file.lines(),
                                        null,
                                        null,
                                        null),
                                null)));
    }

    /** Of the manifests that have sources below them. */
    private static Stream<EntryPoint> scripts(MappedFiles files) {
        Set<String> folders = new HashSet<>();
        for (StoredFile source : files.sources()) {
            String folder = RelativePaths.parent(source.path());
            while (folders.add(folder)) {
                folder = RelativePaths.parent(folder);
            }
        }
        return files.all().stream()
                .filter(file -> Manifest.isOne(file.path()) && folders.contains(RelativePaths.parent(file.path())))
                .flatMap(file -> scripts(files.scope(), file));
    }

    private static Stream<EntryPoint> scripts(FolderScope scope, StoredFile file) {
        String text = scope.catalog().text(file.id());
        return new Manifest(file.path(), text).scripts().entrySet().stream().flatMap(script -> {
            Matcher key = Pattern.compile("(?<![\\w:-])" + Pattern.quote(script.getKey()) + "\"?\\s*+[:=]\\s*+[\"']")
                    .matcher(text);
            String detail = script.getKey() + ": " + Texts.abbreviate(script.getValue(), MAX_DETAIL_CHARS);
            return LinePlaces.at(scope, file, key.find() ? key.start() : 0, null, "key").stream()
                    .map(place -> new EntryPoint(Role.SCRIPT, place, detail));
        });
    }

    /** What never leaves its process is no way in. */
    private static Stream<EntryPoint> consumers(MappedFiles files) {
        CatalogReader catalog = files.scope().catalog();
        Set<Integer> sources = files.sources().stream().map(StoredFile::id).collect(Collectors.toSet());
        Set<Long> seen = new HashSet<>();
        return EndpointIndex.of(files.scope()).events().stream()
                .filter(event -> event.role() == Endpoint.Role.CONSUME)
                .filter(consumer -> !consumer.is(Endpoint.Trait.IN_PROCESS) && sources.contains(consumer.file()))
                .filter(consumer -> seen.add(consumer.chunk()))
                .flatMap(consumer -> catalog.chunk(consumer.chunk()).stream()
                        .filter(chunk -> sources.contains(chunk.fileId()))
                        .map(chunk -> new EntryPoint(
                                Role.CONSUMER,
                                Places.of(files.scope(), chunk),
                                consumer.subject() == 0 ? consumer.key() : null)));
    }
}

package dev.cairn.projection.entities;

import dev.cairn.api.Cancellation;
import dev.cairn.api.Problem;
import dev.cairn.api.Progress;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.core.BackgroundJob;
import dev.cairn.core.Hashes;
import dev.cairn.core.Json;
import dev.cairn.model.chat.Chat;
import dev.cairn.model.chat.ChatPrompt;
import dev.cairn.model.chat.Tokens;
import dev.cairn.model.prompts.Prompts;
import dev.cairn.model.provider.ProviderFailure;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Has a model list the entities and relations of each passage whose content it has not seen. */
final class EntityJob implements BackgroundJob {
    private static final int MAX_PROBLEMS = 100;

    /** Answers about text that no document has any more are kept up to this number, for a return to another branch. */
    private static final int MAX_UNUSED_ANSWERS = 20_000;

    private static final String WANTED = "language IN (SELECT value FROM json_each(?1))";

    /** A failure counts only for the model or run that had it: another model, or the next run after a refusal, tries again. */
    private static final String UNANSWERED = " FROM passages p WHERE " + WANTED
            + " AND NOT EXISTS (SELECT 1 FROM answers a WHERE a.content = p.content AND (failure IS NULL OR model IN (?2, ?3)))";

    private record Excerpt(long content, String text) {}

    private record Count(EntityFile.State state, long left, long total) {}

    private final EntityStore store;
    private final Chat chat;
    private final EntitySettings settings;
    private final Prompts prompts;
    private final String formats;
    private final String model;
    private final String run = UUID.randomUUID().toString();
    private volatile @Nullable Count count;

    EntityJob(EntityStore store, Chat chat, EntitySettings settings, Prompts prompts) {
        this.store = store;
        this.chat = chat;
        this.settings = settings;
        this.prompts = prompts;
        this.formats = Json.write(settings.formats());
        this.model = chat.endpoint().model();
    }

    @Override
    public boolean hasWork() {
        return store.hasWork() || count().left() > 0;
    }

    @Override
    public void step(Cancellation cancellation) {
        store.catchUp(cancellation);
        String instructions = prompts.text("entities");
        List<Excerpt> batch =
                nextBatch(Math.min(settings.batchTokens(), chat.promptTokens() - Tokens.in(instructions) - 100));
        if (batch.isEmpty()) {
            return;
        }
        try {
            extract(batch, instructions, cancellation);
        } catch (ProviderFailure e) {
            if (e.kind() != ProviderFailure.Kind.REFUSED) {
                throw e.unchecked();
            }
            batch.forEach(passage -> fail(passage, run, e.getMessage()));
        }
        if (count().left() == 0) {
            forgetUnusedAnswers();
        }
    }

    @Override
    public Progress progress() {
        Count now = count();
        return new Progress("entities", now.total() - now.left(), now.total());
    }

    @Override
    public List<Problem> problems() {
        List<Map.Entry<Integer, String>> failures = store.file()
                .read(database -> database.list(
                        "SELECT chunk >> 32, min(failure) FROM answers JOIN passages USING (content) WHERE failure IS NOT NULL AND model IN (?2, ?3) AND "
                                + WANTED + " GROUP BY 1 LIMIT ?4",
                        row -> Map.entry(row.getInt(1), row.getString(2)),
                        formats,
                        model,
                        run,
                        MAX_PROBLEMS));
        return store.catalog()
                .query(reader -> failures.stream()
                        .flatMap(failure -> reader
                                .file(failure.getKey())
                                .map(file -> new Problem(
                                        file.path(), "Some passages have no entities. " + failure.getValue()))
                                .stream())
                        .toList());
    }

    /** The second try takes each passage alone: a reply is most often malformed because it grew too long. */
    private void extract(List<Excerpt> batch, String instructions, Cancellation cancellation) throws ProviderFailure {
        Optional<ModelEntities> together = ask(batch, instructions, cancellation);
        if (together.isPresent()) {
            save(batch, together.get());
            return;
        }
        for (Excerpt passage : batch) {
            ask(List.of(passage), instructions, cancellation)
                    .ifPresentOrElse(
                            alone -> save(List.of(passage), alone),
                            () -> fail(
                                    passage,
                                    model,
                                    "The model %s twice gave no valid JSON. Use a larger model, or raise `llm.answerTokens`."
                                            .formatted(model)));
        }
    }

    private Optional<ModelEntities> ask(List<Excerpt> batch, String instructions, Cancellation cancellation)
            throws ProviderFailure {
        String quoted = batch.stream()
                .map(passage -> PromptQuotes.of("passage", passage.text()))
                .collect(Collectors.joining("\n\n"));
        return ModelEntities.parse(chat.complete(
                ChatPrompt.of(instructions, quoted).withSchema(ModelEntities.schemaFor(Tokens.in(quoted))),
                cancellation));
    }

    private List<Excerpt> nextBatch(int tokens) {
        List<Map.Entry<Long, Long>> next = store.file()
                .read(database -> database.list(
                        "SELECT chunk, content" + UNANSWERED + " ORDER BY chunk LIMIT ?4",
                        row -> Map.entry(row.getLong(1), row.getLong(2)),
                        formats,
                        model,
                        run,
                        settings.batchChunks()));
        Set<Excerpt> batch = new LinkedHashSet<>();
        int left = tokens;
        try (CatalogReader reader = store.catalog().read()) {
            for (Map.Entry<Long, Long> entry : next) {
                // An answer may quote any passage of its request, and must go when that passage's file does.
                if (ChunkIds.fileOf(entry.getKey())
                        != ChunkIds.fileOf(next.get(0).getKey())) {
                    break;
                }
                String text = reader.chunk(entry.getKey())
                        .map(chunk -> DocumentFollower.text(reader.lines(chunk.fileId()), chunk))
                        .orElse("");
                String fitting = Tokens.head(text, Math.max(100, tokens));
                // A passage that was edited since the store followed the catalog waits for the next step.
                if (Hashes.key(text) == entry.getValue() && (batch.isEmpty() || Tokens.in(fitting) <= left)) {
                    batch.add(new Excerpt(entry.getValue(), fitting));
                    left -= Tokens.in(fitting);
                }
            }
        }
        return List.copyOf(batch);
    }

    private void save(List<Excerpt> batch, ModelEntities reply) {
        store.file().write(database -> {
            for (Excerpt passage : batch) {
                ModelEntities own = reply.foundIn(passage.text());
                database.update("REPLACE INTO answers VALUES (?, ?, NULL)", passage.content(), model);
                own.entities()
                        .forEach(entity -> database.update(
                                "INSERT OR IGNORE INTO extracted VALUES (?, ?, ?, ?, ?, ?)",
                                passage.content(),
                                entity.id(),
                                entity.name(),
                                entity.category(),
                                entity.description(),
                                entity.importance()));
                own.relations()
                        .forEach(relation -> database.update(
                                "INSERT OR IGNORE INTO relations VALUES (?, ?, ?, ?, ?, ?)",
                                relation.from(),
                                relation.to(),
                                relation.type(),
                                passage.content(),
                                relation.description(),
                                relation.confidence()));
            }
            database.update("UPDATE state SET version = version + 1");
        });
    }

    private void fail(Excerpt passage, String attempt, String reason) {
        store.file().write(database -> {
            database.update(
                    "INSERT INTO answers VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET model = ?2, failure = ?3 WHERE failure IS NOT NULL",
                    passage.content(),
                    attempt,
                    reason);
            database.update("UPDATE state SET version = version + 1");
        });
    }

    private void forgetUnusedAnswers() {
        long unused =
                store.file().read(database -> database.number("SELECT count(*) FROM answers" + EntityTables.UNUSED));
        if (unused > MAX_UNUSED_ANSWERS) {
            store.file().write(EntityTables::deleteUnusedAnswers);
        }
    }

    private Count count() {
        EntityFile.State state = store.file().state();
        Count known = count;
        if (known == null || !known.state().equals(state)) {
            known = store.file()
                    .read(database -> new Count(
                            state,
                            database.number("SELECT count(*)" + UNANSWERED, formats, model, run),
                            database.number("SELECT count(*) FROM passages WHERE " + WANTED, formats)));
            count = known;
        }
        return known;
    }
}

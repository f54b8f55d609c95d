package dev.cairn.projection.entities;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Problem;
import dev.cairn.api.Progress;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Position;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.BackgroundJob;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.model.chat.Chat;
import dev.cairn.model.chat.ChatPrompt;
import dev.cairn.model.chat.Tokens;
import dev.cairn.model.prompts.Prompts;
import dev.cairn.model.provider.ProviderFailure;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Has a model say in one line what each function and type is for. Unchanged code is never sent twice. */
final class PurposeJob implements BackgroundJob {
    private static final Set<String> KINDS =
            Set.of("function", "method", "class", "interface", "struct", "trait", "enum", "module");
    private static final int MIN_LINES = 3;
    private static final int CODE_TOKENS = 800;
    private static final int PURPOSE_CHARS = 200;
    private static final int REQUESTS_PER_STEP = 3;
    private static final int MAX_KEPT = 500_000;

    private record Symbol(long chunk, String code) {}

    private final EntityStore store;
    private final Chat chat;
    private final Prompts prompts;
    private final Map<Integer, StoredFile> backlog = new ConcurrentHashMap<>();
    private final Map<Integer, Problem> problems = new ConcurrentHashMap<>();
    private final Map<Long, String> failures = new HashMap<>();
    private final AtomicLong done = new AtomicLong();
    private volatile Position seen = Position.NOWHERE;

    PurposeJob(EntityStore store, Chat chat, Prompts prompts) {
        this.store = store;
        this.chat = chat;
        this.prompts = prompts;
    }

    @Override
    public boolean hasWork() {
        return !seen.equals(store.catalog().position()) || !backlog.isEmpty();
    }

    @Override
    public void step(Cancellation cancellation) {
        StoredFile file;
        List<Symbol> symbols;
        try (CatalogReader reader = store.catalog().read()) {
            reader.changesSince(seen).files().forEach(changed -> updateBacklog(reader, changed));
            seen = reader.position();
            if (backlog.isEmpty()) {
                return;
            }
            file = Collections.min(backlog.values(), Comparator.comparing(StoredFile::path));
            symbols = symbols(reader, file);
        }
        List<Symbol> unanswered = symbols.stream()
                .filter(symbol -> cached(symbol).isEmpty() && !failures.containsKey(Hashes.key(symbol.code())))
                .toList();
        unanswered.stream().limit(REQUESTS_PER_STEP).forEach(symbol -> describe(symbol, cancellation));
        if (unanswered.size() <= REQUESTS_PER_STEP) {
            publish(file, symbols);
        }
    }

    @Override
    public Progress progress() {
        return new Progress("purposes", done.get(), done.get() + backlog.size());
    }

    @Override
    public List<Problem> problems() {
        return problems.values().stream()
                .sorted(Comparator.comparing(Problem::path))
                .toList();
    }

    private void updateBacklog(CatalogReader reader, StoredFile file) {
        backlog.remove(file.id());
        problems.remove(file.id());
        if (!file.isIndexed() || file.kind() != ContentKind.CODE) {
            return;
        }
        Purposes.note(reader, file)
                .filter(note -> note.failure() == null
                        || note.model().equals(chat.endpoint().model()))
                .ifPresentOrElse(
                        note -> Optional.ofNullable(note.failure())
                                .ifPresent(reason -> problems.put(
                                        file.id(),
                                        new Problem(file.path(), "Some symbols have no purpose. " + reason))),
                        () -> backlog.put(file.id(), file));
    }

    private List<Symbol> symbols(CatalogReader reader, StoredFile file) {
        Lines text = reader.lines(file.id());
        return reader.chunks(file.id()).stream()
                .filter(chunk -> chunk.passage().contract() != null
                        && KINDS.contains(chunk.passage().kind()))
                .filter(chunk ->
                        chunk.passage().extentEndLine() - chunk.passage().nameLine() + 1 >= MIN_LINES)
                .map(chunk -> new Symbol(chunk.id(), code(text, chunk)))
                .toList();
    }

    /** What the model is shown of a symbol. Its answer is kept under this text's hash. */
    static String code(Lines text, Chunk chunk) {
        return Tokens.head(
                chunk.passage().symbol() + "\n"
                        + text.slice(
                                chunk.passage().startLine(), chunk.passage().extentEndLine()),
                CODE_TOKENS);
    }

    private void describe(Symbol symbol, Cancellation cancellation) {
        long content = Hashes.key(symbol.code());
        ChatPrompt prompt = ChatPrompt.of(
                prompts.text("purpose"), PromptQuotes.of("code", Tokens.head(symbol.code(), chat.promptTokens() / 2)));
        try {
            String first = sentence(chat.complete(prompt, cancellation));
            String purpose = first.isEmpty() ? sentence(chat.complete(prompt, cancellation)) : first;
            if (purpose.isEmpty()) {
                failures.put(content, "The model twice gave no sentence. Use a larger model.");
                return;
            }
            store.file().write(database -> {
                database.update("INSERT OR IGNORE INTO purposes (content, purpose) VALUES (?, ?)", content, purpose);
                database.update("DELETE FROM purposes WHERE id <= (SELECT max(id) FROM purposes) - ?", MAX_KEPT);
            });
        } catch (ProviderFailure e) {
            if (e.kind() != ProviderFailure.Kind.REFUSED) {
                throw e.unchecked();
            }
            failures.put(content, e.getMessage());
        }
    }

    private void publish(StoredFile file, List<Symbol> symbols) {
        Map<Long, String> byChunk = new TreeMap<>();
        symbols.forEach(symbol -> cached(symbol).ifPresent(purpose -> byChunk.put(symbol.chunk(), purpose)));
        String failure = symbols.stream()
                .map(symbol -> failures.get(Hashes.key(symbol.code())))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        Purposes.write(
                store.catalog(),
                file,
                new Purposes.Note(file.hash(), chat.endpoint().model(), byChunk, failure));
        backlog.remove(file.id());
        failures.clear();
        done.incrementAndGet();
    }

    private Optional<String> cached(Symbol symbol) {
        return store.file()
                .read(database -> database.first(
                        "SELECT purpose FROM purposes WHERE content = ?",
                        row -> row.getString(1),
                        Hashes.key(symbol.code())));
    }

    private static String sentence(String reply) {
        return EntityNames.oneLine(
                reply.lines()
                        .filter(line -> !line.isBlank() && !line.startsWith("```"))
                        .findFirst()
                        .orElse(""),
                PURPOSE_CHARS);
    }
}

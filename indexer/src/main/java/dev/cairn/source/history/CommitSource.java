package dev.cairn.source.history;

import com.google.common.collect.ImmutableMap;
import com.google.common.math.IntMath;
import dev.cairn.api.Cancellation;
import dev.cairn.core.Hashes;
import dev.cairn.core.RelativePaths;
import dev.cairn.source.Item;
import dev.cairn.source.Source;
import dev.cairn.source.git.Checkout;
import dev.cairn.source.git.GitLog;
import dev.cairn.source.git.LoggedCommit;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The newest commits that changed a folder, read a batch at a time. An item's path is the commit's hash, and its
 * content is the message. For one thread at a time.
 */
public final class CommitSource implements Source {
    private static final int BATCH = 500;

    private final Checkout checkout;
    private final Optional<Path> graph;
    private final HistoryRules rules;
    private final Map<String, LoggedCommit> known = new HashMap<>();
    private final List<String> hashes;
    private final boolean hasOlder;
    private final Map<String, VisibleCommit> read = new LinkedHashMap<>();
    private @Nullable String failure;
    private boolean unreadable;

    /** @param earlier what another source has read, which git is not asked for again */
    public CommitSource(
            Checkout checkout,
            Optional<Path> graph,
            HistoryRules rules,
            int most,
            CommitList earlier,
            Cancellation cancellation) {
        this.checkout = checkout;
        this.graph = graph;
        this.rules = rules;
        GitLog.Listing<String> newest =
                new GitLog(checkout, graph, cancellation).newest(rules.fromTop(""), IntMath.saturatedAdd(most, 1));
        this.hashes = newest.items().stream().limit(most).toList();
        this.hasOlder = newest.items().size() > most;
        this.failure = newest.failure();
        // A commit with no files may have been a shallow clone's oldest.
        earlier.byHash().values().stream()
                .map(VisibleCommit::logged)
                .filter(commit ->
                        !commit.changes().isEmpty() && !checkout.boundary().contains(commit.hash()))
                .forEach(commit -> known.put(commit.hash(), commit));
    }

    /** Of all that it will have read, newest first. */
    public List<String> hashes() {
        return hashes;
    }

    public boolean isComplete() {
        return read.size() == hashes.size() || unreadable;
    }

    /** Reads on until git has been asked for a batch of commits. Returns the hashes of all that it got to. */
    public List<String> readMore(Cancellation cancellation) {
        List<String> rest = hashes.subList(read.size(), hashes.size());
        List<String> wanted = rest.stream()
                .filter(hash -> !known.containsKey(hash))
                .limit(BATCH)
                .toList();
        GitLog.Listing<LoggedCommit> batch = new GitLog(checkout, graph, cancellation).commits(wanted);
        if (batch.failure() == null && batch.items().size() == wanted.size()) {
            batch.items().forEach(commit -> known.put(commit.hash(), commit));
        } else {
            failure = Objects.requireNonNullElse(batch.failure(), "git left some commits out");
            unreadable = true;
        }
        List<String> reached = rest.stream().takeWhile(known::containsKey).toList();
        reached.forEach(hash -> read.put(hash, rules.apply(Objects.requireNonNull(known.get(hash)))));
        return reached;
    }

    /** What it has read so far. */
    public CommitList commits() {
        return new CommitList(ImmutableMap.copyOf(read), hashes.size(), hasOlder, failure);
    }

    @Override
    public List<Item> list(String within) {
        return read.keySet().stream()
                .filter(hash -> RelativePaths.isWithin(hash, within))
                .flatMap(hash -> item(hash).stream())
                .toList();
    }

    /** A commit never changes, but which of its files are shown does. */
    @Override
    public Optional<Item> item(String hash) {
        return Optional.ofNullable(read.get(hash))
                .filter(VisibleCommit::isShown)
                .map(commit -> {
                    byte[] message = commit.logged().message().getBytes(StandardCharsets.UTF_8);
                    return new Item(hash, Hashes.key(commit.paths().toString()) | 1, message.length, false, (Item.Bytes)
                            limit -> message);
                });
    }
}

package dev.cairn.model.embed;

import dev.cairn.api.Cancellation;
import dev.cairn.core.Texts;
import dev.cairn.model.embed.Embedder.Outcome;
import dev.cairn.model.provider.ProviderFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Sends passages to a server in batches, and finds out whether the server or a text caused a failure. If the server
 * still embeds a harmless text, the batch is halved until it is small enough or the one text that it cannot take stands
 * alone.
 */
final class RemoteBatches {
    private static final int SHORTEST_CUT_CHARS = 128;

    private final Supplier<RemoteModel> models;
    private final String prefix;
    private final Cancellation cancellation;
    private boolean blamedText;

    /** The model is asked for before each batch, so that work stops when its last front leaves. */
    RemoteBatches(Supplier<RemoteModel> models, String prefix, Cancellation cancellation) {
        this.models = models;
        this.prefix = prefix;
        this.cancellation = cancellation;
    }

    List<Outcome> embed(List<String> texts) {
        List<Outcome> outcomes = new ArrayList<>();
        while (outcomes.size() < texts.size()) {
            RemoteModel model = models.get();
            int end = Math.min(texts.size(), outcomes.size() + model.batchLimit());
            try {
                outcomes.addAll(send(model, texts.subList(outcomes.size(), end)));
            } catch (ProviderFailure e) {
                model.noteOutage(e);
                throw e.unchecked();
            }
        }
        return outcomes;
    }

    private List<Outcome> send(RemoteModel model, List<String> batch) throws ProviderFailure {
        try {
            List<float[]> vectors = model.embed(prefix, batch, cancellation);
            model.noteGoodBatch();
            return vectors.stream().map(Outcome::of).toList();
        } catch (ProviderFailure e) {
            requireWorkingServer(model, e);
            return batch.size() == 1 ? List.of(sendAlone(model, batch.get(0))) : split(model, batch);
        }
    }

    private List<Outcome> split(RemoteModel model, List<String> batch) {
        int half = (batch.size() + 1) / 2;
        List<Outcome> outcomes = new ArrayList<>(embed(batch.subList(0, half)));
        outcomes.addAll(embed(batch.subList(half, batch.size())));
        // One bad or overlong text says nothing of the size that the server takes.
        if (!blamedText) {
            model.limitBatchesTo(half);
        }
        return outcomes;
    }

    /** A last try, in case the server has just recovered, and shorter ones while it says that the text is too long. */
    private Outcome sendAlone(RemoteModel model, String text) throws ProviderFailure {
        blamedText = true;
        for (String part = text; ; part = Texts.head(part, part.length() / 2)) {
            try {
                return Outcome.of(
                        model.embed(prefix, List.of(part), cancellation).get(0));
            } catch (ProviderFailure e) {
                requireWorkingServer(model, e);
                if (part.length() < SHORTEST_CUT_CHARS || !e.blamesLength()) {
                    return Outcome.refused(e.getMessage());
                }
            }
        }
    }

    private void requireWorkingServer(RemoteModel model, ProviderFailure failure) throws ProviderFailure {
        switch (failure.kind()) {
            case UNREACHABLE, RATE_LIMITED, MISCONFIGURED -> throw failure;
            default -> model.probe(cancellation);
        }
    }
}

package dev.cairn.media.jobs;

import dev.cairn.media.plan.Stage;
import dev.cairn.media.plan.VideoSettings;
import dev.cairn.media.segments.Segmenter;
import dev.cairn.media.store.Asset;
import dev.cairn.media.store.VideoStore;

/** Brings the texts that an earlier build stored up to this one's masking and decoding, analysing nothing again. */
public final class StoredTexts {
    private StoredTexts() {}

    public static void renew(VideoStore store, VideoSettings settings) {
        store.write(() -> {
            for (Asset asset : store.assets().withExcluded()) {
                if (store.observations().rewrite(asset.id(), JobResults::mask)) {
                    new Segmenter(store, settings.gapSeconds())
                            .prepare(asset.id())
                            .run();
                }
                if (store.observations().of(asset.id(), Stage.SUBTITLES).stream()
                        .anyMatch(cue -> cue.seen().value().indexOf('\uFFFD') >= 0)) {
                    store.jobs().repeat(asset.id(), Stage.SUBTITLES);
                }
            }
        });
        store.vacuum();
    }
}

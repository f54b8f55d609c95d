package dev.cairn.projection.entities;

import dev.cairn.core.BackgroundJob;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.model.chat.Chat;
import dev.cairn.model.prompts.Prompts;
import java.util.ArrayList;
import java.util.List;

/** The background work that a chat model does for a folder. */
public final class ModelJobs {
    private ModelJobs() {}

    /** The jobs that the settings switch on for this model. They hold its key, so drop them when its last front leaves. */
    public static List<BackgroundJob> of(EntityStore store, Chat chat, ConfigFile config, Prompts prompts) {
        EntitySettings settings = EntitySettings.of(config);
        List<BackgroundJob> jobs = new ArrayList<>();
        if (settings.extractsWith(chat)) {
            jobs.add(new EntityJob(store, chat, settings, prompts));
        }
        if (settings.purposes()) {
            jobs.add(new PurposeJob(store, chat, prompts));
        }
        return jobs;
    }

    /** Throws if the file's "entities" section is wrong. */
    public static void check(ConfigFile config) {
        EntitySettings.of(config);
    }
}

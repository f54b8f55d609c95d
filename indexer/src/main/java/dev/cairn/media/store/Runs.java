package dev.cairn.media.store;

import dev.cairn.core.Database;

/** The table of runs. A run lasts from when there is work until there is none, across restarts. */
public final class Runs {
    private static final int KEPT = 100;

    private final Database database;

    Runs(Database database) {
        this.database = database;
    }

    /** Starts a run unless one is going on. Once someone has asked for a run, it stays asked for. */
    public void begin(boolean asked, long now) {
        if (database.update("UPDATE runs SET asked = asked OR ? WHERE finished IS NULL", asked) == 0) {
            database.update("INSERT INTO runs (started, asked, state) VALUES (?, ?, 'running')", now, asked);
            database.update("DELETE FROM runs WHERE id <= last_insert_rowid() - ?", KEPT);
        }
    }

    public void end(Job.State state, long now) {
        database.update("UPDATE runs SET finished = ?, state = ? WHERE finished IS NULL", now, state.label());
    }

    public boolean isAskedFor() {
        return database.number("SELECT asked FROM runs WHERE finished IS NULL") == 1;
    }
}

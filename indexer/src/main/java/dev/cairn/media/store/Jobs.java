package dev.cairn.media.store;

import dev.cairn.core.Database;
import dev.cairn.core.Json;
import dev.cairn.media.plan.ResumePoint;
import dev.cairn.media.plan.Stage;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The table of jobs. */
public final class Jobs {
    private static final String OPEN = "state IN ('pending', 'running')";
    private static final String PRESENT = "asset IN (SELECT id FROM assets WHERE NOT missing)";

    private final Database database;

    Jobs(Database database) {
        this.database = database;
    }

    /** In the order in which they run. */
    public List<Job> of(long asset) {
        return database.list("SELECT * FROM jobs WHERE asset = ?", Jobs::job, asset).stream()
                .sorted(Comparator.comparing(Job::stage))
                .toList();
    }

    public Optional<Job> get(long asset, Stage stage) {
        return database.first("SELECT * FROM jobs WHERE asset = ? AND stage = ?", Jobs::job, asset, stage.label());
    }

    /** Of files on the disk, the jobs that have ended with something to say. */
    public List<Job> troubled() {
        return database.list(
                "SELECT * FROM jobs WHERE state IN ('failed', 'done_with_warnings') AND message IS NOT NULL AND "
                        + PRESENT,
                Jobs::job);
    }

    public boolean anyOpen() {
        return database.number("SELECT EXISTS (SELECT 1 FROM jobs JOIN assets ON id = asset WHERE NOT missing AND "
                        + OPEN + ")")
                == 1;
    }

    /** Of files on the disk. */
    public Map<Job.State, Long> counts() {
        Map<Job.State, Long> counts = new EnumMap<>(Job.State.class);
        database.forEach(
                "SELECT state, count(*) FROM jobs WHERE " + PRESENT + " GROUP BY state",
                row -> counts.put(state(row.getString(1)), row.getLong(2)));
        return counts;
    }

    /** How many files on the disk have a job that failed through their own fault. */
    public int assetsFailed() {
        return (int) database.number(
                "SELECT count(DISTINCT asset) FROM jobs WHERE state = 'failed' AND blame = 'FILE' AND " + PRESENT);
    }

    /** How many other files on the disk have jobs, all of which have run as far as they can. */
    public int assetsAnalysed() {
        return (int) database.number("SELECT count(*) FROM (SELECT 1 FROM jobs WHERE " + PRESENT
                + " GROUP BY asset HAVING NOT max(state IN ('pending', 'running', 'cancelled') OR blame IS 'FILE'))");
    }

    /** Makes the job, or starts it over. Its old results stay until its first batch replaces them. */
    public void reset(long asset, Stage stage, String version) {
        database.update(
                "INSERT OR REPLACE INTO jobs (asset, stage, version) VALUES (?, ?, ?)", asset, stage.label(), version);
    }

    /** Starts a job over, if the asset has it. */
    public void repeat(long asset, Stage stage) {
        get(asset, stage).ifPresent(job -> reset(asset, stage, job.version()));
    }

    public void remove(long asset, Stage stage) {
        database.update("DELETE FROM jobs WHERE asset = ? AND stage = ?", asset, stage.label());
    }

    public void save(Job job) {
        database.update(
                "UPDATE jobs SET state = ?, attempts = ?, checkpoint = ?, message = ?, blame = ? WHERE asset = ? AND stage = ?",
                job.state().label(),
                job.attempts(),
                job.checkpoint() == null ? null : Json.write(job.checkpoint()),
                job.message(),
                job.blame() == null ? null : job.blame().name(),
                job.asset(),
                job.stage().label());
    }

    public List<Job> open(Stage stage) {
        return database.list("SELECT * FROM jobs WHERE stage = ? AND " + OPEN, Jobs::job, stage.label());
    }

    /** Those that a file on the disk has yet to go through. */
    public List<Stage> openStages() {
        return database.list(
                "SELECT DISTINCT stage FROM jobs WHERE " + OPEN + " AND " + PRESENT,
                row -> Stage.named(row.getString(1)));
    }

    public void cancelOpen() {
        database.update("UPDATE jobs SET state = 'cancelled' WHERE " + OPEN);
    }

    /** Lets an asset's cancelled and failed jobs go on from their checkpoints. */
    public void resume(long asset) {
        database.update("""
                UPDATE jobs SET state = 'pending', attempts = 0, message = iif(state = 'failed', NULL, message), blame = NULL
                WHERE asset = ? AND state IN ('cancelled', 'failed')""", asset);
    }

    /** After a restart nothing is running, and that is no file's fault. */
    public void interruptRunning() {
        database.update("UPDATE jobs SET state = 'pending' WHERE state = 'running'");
    }

    private static Job.State state(String label) {
        return Job.State.valueOf(label.toUpperCase(Locale.ROOT));
    }

    private static Job job(ResultSet row) throws SQLException {
        String checkpoint = row.getString("checkpoint");
        String blame = row.getString("blame");
        return new Job(
                row.getLong("asset"),
                Stage.named(row.getString("stage")),
                row.getString("version"),
                state(row.getString("state")),
                row.getInt("attempts"),
                checkpoint == null ? null : Json.read(checkpoint, ResumePoint.class),
                row.getString("message"),
                blame == null ? null : Job.Blame.valueOf(blame));
    }
}

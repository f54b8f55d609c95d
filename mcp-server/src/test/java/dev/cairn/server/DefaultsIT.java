package dev.cairn.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a person meets under default settings, through the launcher. */
class DefaultsIT {
    @TempDir
    Path scratch;

    private CairnProcesses cairn;
    private Path project;

    @BeforeEach
    void makeARepository() throws Exception {
        cairn = new CairnProcesses(scratch);
        project = scratch.toRealPath().resolve("shop");
        CairnProcesses.write(project.resolve("app/pay.py"), "def charge_card():\n    return 1\n");
        CairnProcesses.write(
                project.resolve("lib/cron.py"),
                "from app.pay import charge_card\n\ndef nightly():\n    charge_card()\n");
        git("init", "-q");
        git("add", "-A");
        git(
                "-c",
                "user.name=Test",
                "-c",
                "user.email=test@example.invalid",
                "-c",
                "commit.gpgsign=false",
                "commit",
                "-qm",
                "Start");
    }

    @AfterEach
    void stop() {
        cairn.close();
    }

    @Test
    void statusWorktreesAndSubFoldersOnTheCommandLine() throws Exception {
        git("worktree", "add", "-q", ".claude/worktrees/feat");
        Path worktree = project.resolve(".claude/worktrees/feat");
        CairnProcesses.write(worktree.resolve("app/coupon.py"), "def redeem():\n    return 2\n");

        in(project, "index");
        assertThat(in(project, "status")).startsWith(project + ": complete");
        in(project, "stop");
        assertThat(in(project, "status")).startsWith(project + ": complete");

        assertThat(in(worktree, "search", "--exact", "def redeem")).contains("1 file matches.\napp/coupon.py");
        assertThat(in(project, "search", "--exact", "def charge_card")).startsWith("1 file matches.");
        assertThat(in(project.resolve("app"), "graph", "charge_card", "--relation", "callers"))
                .contains("lib/cron.py");
    }

    @Test
    void aSecondRepositoryIsJoinedOnlyWhenItIsNamed() throws Exception {
        Path web = scratch.resolve("web");
        CairnProcesses.write(web.resolve("cart.js"), "export function checkOut() { return fetch('/orders/7'); }\n");
        CairnProcesses.write(project.resolve("app/api.py"), """
            from fastapi import FastAPI
            app = FastAPI()
            @app.get("/orders/{id}")
            def show_order(id): pass
            """);

        assertThat(in(project, "graph", "GET /orders/7", "--relation", "callers", "--with", web))
                .contains("show_order", "[requested by]", "checkOut");
        assertThat(in(project, "graph", "GET /orders/7", "--relation", "callers"))
                .contains("show_order")
                .doesNotContain("checkOut");
    }

    @Test
    void theUsersOwnGitConfigurationCounts() throws Exception {
        CairnProcesses.write(scratch.resolve(".config/git/config"), "[include]\n\tpath = work\n");
        CairnProcesses.write(scratch.resolve(".config/git/work"), "[core]\n\texcludesFile = ~/ignored\n");
        CairnProcesses.write(scratch.resolve("ignored"), "notes.txt\n");
        CairnProcesses.write(project.resolve("notes.txt"), "def charge_card");

        assertThat(in(project, "search", "--exact", "def charge_card")).startsWith("1 file matches.\napp/pay.py");
    }

    private String in(Path folder, Object... arguments) throws IOException, InterruptedException {
        ProcessBuilder command = cairn.command(arguments).directory(folder.toFile());
        command.environment().put("HOME", scratch.toString());
        CairnProcesses.Outcome outcome = cairn.run(command);
        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        return outcome.out();
    }

    private void git(String... arguments) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder("git").directory(project.toFile());
        command.command().addAll(List.of(arguments));
        assertThat(cairn.run(command).exitCode()).isZero();
    }
}

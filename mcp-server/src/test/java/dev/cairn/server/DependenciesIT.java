package dev.cairn.server;

import static dev.cairn.server.CairnProcesses.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.core.Json;
import dev.cairn.server.CairnProcesses.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Go project whose module cache lies outside it, where only the front's variable says. */
class DependenciesIT {
    private static final String CITATION = "example.invalid/salt@v1.2.0/salt.go";

    @TempDir
    Path scratch;

    private CairnProcesses cairn;
    private Path project;
    private Path cache;

    @BeforeEach
    void install() throws IOException {
        cairn = new CairnProcesses(scratch);
        project = write(
                        scratch.resolve("shop/go.mod"),
                        "module example.invalid/shop\n\nrequire example.invalid/salt v1.2.0\n")
                .getParent();
        write(project.resolve("shop.go"), """
                package shop

                import "example.invalid/salt"

                func Register(password string) string {
                    return salt.Season(password)
                }
                """);
        cache = scratch.toRealPath().resolve("modules");
        write(cache.resolve(CITATION), """
                package salt

                // Season mixes a password with random bytes.
                func Season(password string) string {
                    return password + "coarse"
                }
                """);
    }

    @AfterEach
    void stop() {
        cairn.close();
    }

    @Test
    void aCommandFollowsACallUnderItsOwnVariableAndFlag() throws Exception {
        // The engine starts without the variable.
        assertThat(cairn.run("index", project).exitCode()).isZero();

        assertThat(run("graph", "Register", "--relation", "callees").out())
                .contains("callees: none", "example.invalid/salt", "--allow " + cache);

        String callees = run("graph", "Register", "--relation", "callees", "--allow", cache)
                .out();
        assertThat(callees).contains(CITATION + "\n Season 3-6 id=").doesNotContain("--allow");
        String id = callees.split("id=", 2)[1].substring(0, 16);
        assertThat(run("read", id, "--allow", cache).out())
                .startsWith(CITATION + ":3-6 Season")
                .contains("coarse");
        assertThat(run("read", CITATION + ":3-6", "--allow", cache).out()).contains("coarse");
        assertThat(run("read", id).err()).contains("--allow " + cache).doesNotContain("coarse");

        JsonNode end = Json.MAPPER
                .readTree(run("graph", "Register", "--relation", "callees", "--allow", cache, "--json")
                        .out())
                .at("/edges/0/to");
        assertThat(end.path("dependency").asText()).isEqualTo("example.invalid/salt@v1.2.0");
        assertThat(Path.of(end.path("root").asText(), end.path("path").asText()))
                .isEqualTo(cache.resolve(CITATION));

        assertThat(run("search", "random bytes", "--kind", "dependency", "--allow", cache)
                        .out())
                .contains(CITATION + ":3-6 Season id=" + id);
        assertThat(run("search", "coarse", "--exact", "--kind", "dependency", "--allow", cache)
                        .out())
                .contains(CITATION + "\n5: ");
        assertThat(run("search", "coarse", "--exact", "--allow", cache).out()).contains("No match.");
    }

    private Outcome run(Object... arguments) throws IOException, InterruptedException {
        ProcessBuilder command = cairn.command(arguments).directory(project.toFile());
        command.environment().put("GOMODCACHE", cache.toString());
        return cairn.run(command);
    }
}

package dev.cairn.source.packages.cargo;

import dev.cairn.source.packages.InstalledFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CargoTest {
    @TempDir
    Path scratch;

    private static final String SALT = """
                === Cargo.toml
                package = {name = "app"}
                dependencies = {sea-salt = "1"}
                === Cargo.lock
                package = [
                    {name = "app", version = "0.1.0", dependencies = ["sea-salt"]},
                    {name = "sea-salt", version = "1.4.2", source = "registry+index"},
                ]
                """;

    @Test
    void theRegistryNeedsAnAllowAndGivesTheLockedVersion() {
        project(SALT + """
                === ~/.cargo/registry/src/index-1/sea-salt-1.4.2/src/lib.rs
                === ~/.cargo/registry/src/index-1/sea-salt-1.5.0/src/lib.rs
                === ~/.cargo/registry/src/index-1/stray-1.0.0/src/lib.rs
                """)
                .check("""
                sea-salt 1.4.2 as sea_salt -> The source of sea-salt 1.4.2 is outside this server's folders. \
                Add `--allow ~/.cargo/registry/src` to the server's arguments.
                """)
                .allow("~/")
                .check("""
                sea-salt 1.4.2 as sea_salt -> ~/.cargo/registry/src/index-1/sea-salt-1.4.2 [src/lib.rs]
                """)
                .variable("CARGO_HOME", "~/other")
                .check("""
                sea-salt 1.4.2 as sea_salt -> sea-salt 1.4.2 is not installed. Run `cargo fetch`.
                """);
    }

    @Test
    void vendorNeedsNoAllowAndALibraryMayHaveItsOwnName() {
        project(SALT + """
                === vendor/sea-salt/Cargo.toml
                package = {version = "2.0.0"}
                === vendor/sea-salt-1.4.2/Cargo.toml
                package = {version = "1.4.2"}
                lib = {name = "salt"}
                """).check("""
                sea-salt 1.4.2 as salt -> vendor/sea-salt-1.4.2 [Cargo.toml]
                """);
    }

    @Test
    void eachMemberOfAWorkspaceGetsItsOwnVersion() {
        project("""
                === Cargo.toml
                workspace = {dependencies = {salt = "2"}}
                === a/Cargo.toml
                package = {name = "a"}
                dependencies = {salt = {workspace = true}, old = {package = "salt", version = "1"}, b = {path = "../b"}}
                === b/Cargo.toml
                package = {name = "b"}
                [target.'cfg(unix)'.dev-dependencies]
                salt = "1"
                === Cargo.lock
                package = [
                    {name = "a", dependencies = ["b", "salt 1.4.2", "salt 2.0.0"]},
                    {name = "b", dependencies = ["salt 1.4.2"]},
                    {name = "mill", version = "0.3.0", source = "git+file:///mill#00"},
                    {name = "salt", version = "1.4.2", source = "registry+index"},
                    {name = "salt", version = "2.0.0", source = "registry+index"},
                ]
                === ~/.cargo/registry/src/index/salt-1.4.2/lib.rs
                === ~/.cargo/registry/src/index/salt-2.0.0/lib.rs
                """).allow("~/.cargo").check("""
                a: salt 2.0.0 -> ~/.cargo/registry/src/index/salt-2.0.0 [lib.rs]
                a: salt 1.4.2 as old -> ~/.cargo/registry/src/index/salt-1.4.2 [lib.rs]
                b: salt 1.4.2 -> ~/.cargo/registry/src/index/salt-1.4.2 [lib.rs]
                (indirect) mill 0.3.0 -> mill 0.3.0 comes from a git repository, and Cargo's checkouts are not read. \
                Run `cargo vendor`.
                """);
    }

    @Test
    void aBrokenLockGivesNoVersion() {
        project(SALT + "[[package\n=== broken/Cargo.toml\n[dependencies\n").check("""
                sea-salt as sea_salt -> No Cargo.lock in this folder gives the version of sea-salt. Run `cargo fetch`.
                """);
    }

    @Test
    void aNameThatIsAPathLeadsNowhere() {
        project("""
                === Cargo.toml
                === Cargo.lock
                package = [{name = "../../../../private", version = "1", source = "registry+index"}]
                === ~/.cargo/registry/src/index/other/lib.rs
                === ~/private-1/notes.rs
                """).allow("~/").check("""
                (indirect) ../../../../private 1 -> ../../../../private is not installed. Run `cargo fetch`.
                """);
    }

    private InstalledFixture project(String files) {
        return new InstalledFixture(new Cargo(), scratch, files);
    }
}

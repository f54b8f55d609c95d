package dev.cairn.source.packages.go;

import dev.cairn.source.packages.InstalledFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoModuleCacheTest {
    @TempDir
    Path scratch;

    @Test
    void theCacheNeedsAnAllowAndGivesTheRequiredVersion() {
        project("""
                === go.mod
                module example.test/app

                require (
                    example.test/mill v0.1.0 // indirect
                    example.test/Salt v1.2.0
                )
                === ~/go/pkg/mod/example.test/!salt@v1.2.0/salt.go
                === ~/go/pkg/mod/example.test/!salt@v1.3.0/salt.go
                === ~/go/pkg/mod/example.test/stray@v1.0.0/stray.go
                """).check("""
                example.test/Salt v1.2.0 -> The source of example.test/Salt v1.2.0 is outside this server's folders. \
                Add `--allow ~/go/pkg/mod` to the server's arguments.
                (indirect) example.test/mill v0.1.0 -> The source of example.test/mill v0.1.0 is outside this server's \
                folders. Add `--allow ~/go/pkg/mod` to the server's arguments.
                """).allow("~/go/pkg/mod").check("""
                example.test/Salt v1.2.0 -> ~/go/pkg/mod/example.test/!salt@v1.2.0 [salt.go]
                (indirect) example.test/mill v0.1.0 -> example.test/mill v0.1.0 is not installed. Run `go mod download`.
                """);
    }

    @Test
    void variablesMoveTheCache() {
        project("""
                === go.mod
                require example.test/salt v1.2.0
                === ~/path/pkg/mod/example.test/salt@v1.2.0/salt.go
                === ~/cache/example.test/salt@v1.2.0/salt.go
                """)
                .allow("~/")
                .variable("GOPATH", "~/path")
                .check("""
                example.test/salt v1.2.0 -> ~/path/pkg/mod/example.test/salt@v1.2.0 [salt.go]
                """)
                .variable("GOMODCACHE", "~/cache")
                .check("""
                example.test/salt v1.2.0 -> ~/cache/example.test/salt@v1.2.0 [salt.go]
                """);
    }

    @Test
    void vendorNeedsNoAllow() {
        project("""
                === go.mod
                require example.test/salt v1.2.0
                === vendor/modules.txt
                # example.test/salt v1.2.0 => example.test/fork v1.2.1
                ## explicit; go 1.21
                example.test/salt
                === vendor/example.test/salt/salt.go
                === vendor/example.test/stray/stray.go
                """).check("""
                example.test/salt v1.2.1 -> vendor/example.test/salt [salt.go]
                """);
    }

    @Test
    void replacementsAndWorkspacesDecideWhatIsADependency() {
        project("""
                === go.work
                use (
                    ./app
                    ./member
                )
                replace example.test/salt => example.test/fork v2.0.0+incompatible
                === app/go.mod
                module example.test/app
                require (
                    example.test/member v0.0.0
                    example.test/own v0.0.0
                    example.test/salt v1.2.0
                    example.test/mill v1.0.0
                )
                replace example.test/salt => example.test/overruled v1.0.0
                replace example.test/own => ../own
                replace example.test/mill v1.0.0 => ../../home/mill
                === member/go.mod
                module example.test/member
                === own/go.mod
                module example.test/own
                === ~/mill/mill.go
                === ~/go/pkg/mod/example.test/fork@v2.0.0+incompatible/salt.go
                """).allow("~/go").check("""
                app: example.test/salt v2.0.0+incompatible -> ~/go/pkg/mod/example.test/fork@v2.0.0+incompatible [salt.go]
                app: example.test/mill -> The source of example.test/mill is outside this server's folders. \
                Add `--allow ~/mill` to the server's arguments.
                """);
    }

    @Test
    void neitherANameNorAVersionNorALinkLeadsOutOfTheCache() {
        project("""
                === go.mod
                require (
                    ../../../private v1.0.0
                    example.test/salt v1/../../../../../private
                    example.test/mill v1.0.0
                === ~/private/notes.go
                === ~/go/pkg/mod/example.test/mill@v1.0.0 -> ~/private
                """).allow("~/go").check("""
                example.test/salt v1/../../../../../private -> example.test/salt is not installed. Run `go mod tidy`.
                example.test/mill v1.0.0 -> The source of example.test/mill v1.0.0 is outside this server's folders. \
                Add `--allow ~/private` to the server's arguments.
                """);
    }

    private InstalledFixture project(String files) {
        return new InstalledFixture(new GoModuleCache(), scratch, files);
    }
}

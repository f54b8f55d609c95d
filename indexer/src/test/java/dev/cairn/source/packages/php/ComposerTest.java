package dev.cairn.source.packages.php;

import dev.cairn.source.packages.InstalledFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComposerTest {
    @TempDir
    Path scratch;

    @Test
    void listsWhatTheManifestLeadsToAtTheInstalledVersion() {
        project("""
                === composer.json
                {"require": {"php": "^8", "ext-json": "*", "acme/salt": "^1"}, "require-dev": {"acme/absent": "^2"}}
                === composer.lock
                {"packages": [{"name": "acme/salt", "version": "1.5.0"}], "packages-dev": [{"name": "acme/absent", "version": "2.0.0"}]}
                === vendor/composer/installed.json
                {"packages": [
                  {"name": "acme/salt", "version": "1.4.2", "require": {"acme/mill": "*"}, "autoload": {"psr-4": {"Salt\\\\": "src"}}},
                  {"name": "acme/mill", "version": "0.1.0", "autoload": {"psr-0": {"Mill": ""}}, "install-path": "../other/mill"},
                  {"name": "acme/stray", "version": "1.0.0"}
                ]}
                === vendor/acme/salt/src/Shaker.php
                === vendor/other/mill/Mill.php
                === vendor/acme/stray/Stray.php
                """).check("""
                acme/salt 1.4.2 as Salt -> vendor/acme/salt [src/Shaker.php]
                acme/absent 2.0.0 as  -> acme/absent 2.0.0 is not installed. Run `composer install`.
                (indirect) acme/mill 0.1.0 as Mill -> vendor/other/mill [Mill.php]
                """);
    }

    @Test
    void aPathRepositoryIsTheProjectsOwnOrNeedsAnAllow() {
        project("""
                === composer.json
                {"require": {"acme/own": "*", "acme/salt": "*"}, "config": {"vendor-dir": "lib/vendor"}}
                === own/composer.json
                not JSON
                === lib/vendor/composer/installed.json
                [{"name": "acme/own"}, {"name": "acme/salt", "version": "dev-main", "autoload": {"psr-4": {"Salt\\\\": ""}}}]
                === ~/salt/Shaker.php
                === lib/vendor/acme/own -> own
                === lib/vendor/acme/salt -> ~/salt
                """).check("""
                acme/salt dev-main as Salt -> The source of acme/salt dev-main is outside this server's folders. \
                Add `--allow ~/salt` to the server's arguments.
                """).allow("~/salt").check("""
                acme/salt dev-main as Salt -> ~/salt [Shaker.php]
                """);
    }

    private InstalledFixture project(String files) {
        return new InstalledFixture(new Composer(), scratch, files);
    }
}

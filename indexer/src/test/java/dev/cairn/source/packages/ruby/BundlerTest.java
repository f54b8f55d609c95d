package dev.cairn.source.packages.ruby;

import dev.cairn.source.packages.InstalledFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundlerTest {
    @TempDir
    Path scratch;

    private static final String SALT = """
                === Gemfile
                === Gemfile.lock
                GEM
                  specs:
                    salt (1.4.2)

                DEPENDENCIES
                  salt
                """;

    @Test
    void listsTheLockedGemsOfEachSourceButTheProjectsOwn() {
        project("""
                === Gemfile
                === Gemfile.lock
                GIT
                  remote: ssh://example.test/acme/grinder.git
                  revision: 0123456789abcdef0123
                  specs:
                    grinder (0.2.0)

                PATH
                  remote: .
                  specs:
                    app (0.1.0)

                GEM
                  specs:
                    mill (2.0.0-arm64-darwin)
                    mill (2.0.0-x86_64-linux)
                    salt (1.4.2)
                      mill (>= 1)

                DEPENDENCIES
                  app!
                  grinder!
                  salt (~> 1.0)
                === vendor/bundle/ruby/3.3.0/bundler/gems/grinder-0123456789ab/lib/grinder.rb
                === vendor/bundle/ruby/3.3.0/gems/mill-2.0.0-x86_64-linux/lib/mill.rb
                === vendor/bundle/ruby/3.3.0/gems/salt-1.4.2/lib/salt.rb
                === vendor/bundle/ruby/3.3.0/gems/salt-1.5.0/lib/salt.rb
                === vendor/bundle/ruby/3.3.0/gems/stray-1.0.0/lib/stray.rb
                """).check("""
                grinder 0.2.0 -> vendor/bundle/ruby/3.3.0/bundler/gems/grinder-0123456789ab [lib/grinder.rb]
                salt 1.4.2 -> vendor/bundle/ruby/3.3.0/gems/salt-1.4.2 [lib/salt.rb]
                (indirect) mill 2.0.0 -> vendor/bundle/ruby/3.3.0/gems/mill-2.0.0-x86_64-linux [lib/mill.rb]
                """);
    }

    @Test
    void aGemThatIsNotInTheFolderSaysHowToPutItThere() {
        project(SALT).check("""
                salt 1.4.2 -> salt 1.4.2 is not installed in this folder. \
                Run `bundle config set --local path vendor/bundle`, and then `bundle install`.
                """);
    }

    @Test
    void aBundleElsewhereNeedsAnAllow() {
        project(SALT + """
                === .bundle/config
                ---
                BUNDLE_PATH: "../home/gems"
                === ~/gems/ruby/3.3.0/gems/salt-1.4.2/lib/salt.rb
                """).check("""
                salt 1.4.2 -> The source of salt 1.4.2 is outside this server's folders. \
                Add `--allow ~/gems` to the server's arguments.
                """).allow("~/gems").check("""
                salt 1.4.2 -> ~/gems/ruby/3.3.0/gems/salt-1.4.2 [lib/salt.rb]
                """);
    }

    private InstalledFixture project(String files) {
        return new InstalledFixture(new Bundler(), scratch, files);
    }
}

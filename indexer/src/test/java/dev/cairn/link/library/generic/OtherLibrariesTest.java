package dev.cairn.link.library.generic;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OtherLibrariesTest {
    private final LibraryFixture libraries = new LibraryFixture();

    @Test
    void goFindsAPackageByItsClauseAndMethodsInItsOtherFiles() {
        libraries
                .with("example.test/go-salt/v2", """
                === shaker.go
                package salt
                type Shaker struct{ Base }
                type Base struct{}
                func New() *Shaker { return nil }
                === a_windows.go
                package salt
                func (b Base) Shake() {}
                === shake_linux.go
                package salt
                func (b Base) Shake() {}
                === mill/mill.go
                package mill
                func Grind() {}
                === unused/unused.go
                package unused
                """)
                .without("example.test/pepper")
                .check("""
                === go.mod
                module example.test/app
                === main.go
                package main
                import (
                    "example.test/go-salt/v2"
                    "example.test/go-salt/v2/mill"
                    "example.test/pepper"
                )
                func main() {
                    shaker := salt.New()  <- example.test/go-salt/v2/shaker.go#New
                    shaker.Shake()  <- example.test/go-salt/v2/shake_linux.go#Base.Shake
                    mill.Grind()  <- example.test/go-salt/v2/mill/mill.go#Grind
                    pepper.Add()  <- example.test/pepper?
                }
                """);

        assertThat(libraries.opened()).noneMatch(path -> path.contains("unused"));
    }

    @Test
    void rustFollowsUsesAcrossCratesAndFindsMacros() {
        libraries
                .with("sea-salt", "1.0", "", "sea_salt", """
                === Cargo.toml
                dependencies = {mill = "1"}
                === src/lib.rs
                mod macros;
                mod shaker;
                pub use crate::shaker::Shaker;
                pub use mill::grind;
                === src/macros.rs
                #[macro_export]
                macro_rules! pinch { () => {} }
                === src/shaker.rs
                pub struct Shaker;
                impl Shaker {
                    pub fn new() -> Self { Shaker }
                    pub fn shake(&self) {}
                }
                """)
                .with("mill", "=== src/lib.rs\npub fn grind() {}\n")
                .without("pepper")
                .check("""
                === src/main.rs
                use sea_salt::{Shaker, pinch};
                fn main() {
                    let shaker = Shaker::new();  <- sea-salt/src/shaker.rs#Shaker.new
                    shaker.shake();  <- sea-salt/src/shaker.rs#Shaker.shake
                    sea_salt::grind();  <- mill/src/lib.rs#grind
                    pinch!();  <- sea-salt/src/macros.rs#pinch
                    pepper::add();  <- pepper?
                }
                """);
    }

    @Test
    void phpLoadsClassesAsComposerDoes() {
        libraries.with("acme/salt", "1.0", "", "Acme\\Salt", """
                === composer.json
                {"autoload": {"psr-4": {"Acme\\\\Salt\\\\": ["lib/", "src/"]}}}
                === src/Shaker.php
                <?php
                namespace Acme\\Salt;
                class Shaker extends Parts\\Jar {
                    public static function make(): self {}
                }
                === src/Parts/Jar.php
                <?php
                namespace Acme\\Salt\\Parts;
                class Jar { public function open() {} }
                """).check("""
                === App.php
                <?php
                use Acme\\Salt\\Shaker;
                function run() {
                    $shaker = Shaker::make();  <- acme/salt/src/Shaker.php#Shaker.make
                    $shaker->open();  <- acme/salt/src/Parts/Jar.php#Jar.open
                }
                """);
    }

    @Test
    void rubyFindsConstantsWhereCustomPutsThem() {
        libraries.with("sea-salt", """
                === lib/sea_salt.rb
                module SeaSalt
                  def self.pour; end
                end
                === lib/sea_salt/big_shaker.rb
                module SeaSalt
                  class BigShaker
                    def self.shake; end
                  end
                end
                """).check("""
                === app.rb
                SeaSalt.pour()  <- sea-salt/lib/sea_salt.rb#SeaSalt.pour
                SeaSalt::BigShaker.shake()  <- sea-salt/lib/sea_salt/big_shaker.rb#SeaSalt.BigShaker.shake
                """);
    }
}

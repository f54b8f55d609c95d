package dev.cairn.link.library.generic;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PythonLibraryTest {
    private final LibraryFixture libraries = new LibraryFixture();

    @Test
    void followsReexportsResultsAndBaseClasses() {
        libraries.with("salt", """
                === salt/__init__.py
                from .shakers import Shaker as Shaker, shaker
                === salt/shakers.py
                from mill import Mill
                class Shaker(Mill):
                    def shake(self): pass
                def shaker() -> Shaker: pass
                === salt/unused.py
                def shaker(): pass
                """).with("mill", """
                === mill.py
                class Mill:
                    def grind(self): pass
                """).check("""
                === app.py
                import salt
                class Own(salt.Shaker):
                    def use(self):
                        self.grind()  <- mill/mill.py#Mill.grind
                salt.shaker().shake()  <- salt/salt/shakers.py#shaker, salt/salt/shakers.py#Shaker.shake
                def untyped(thing):
                    thing.shake()
                """);

        assertThat(libraries.opened()).doesNotContain("salt/salt/unused.py");
    }

    @Test
    void findsANamespacePackageAndStubsOfCompiledCode() {
        libraries
                .with("sea-salt", "1.0", "", "spices.salt", """
                === spices/salt/__init__.py
                def shake(): pass
                """)
                .with("types-mill", "1.0", "", "mill", """
                === mill-stubs/__init__.pyi
                def grind() -> None: ...
                """)
                .check("""
                === app.py
                from spices import salt
                from mill import grind
                salt.shake()  <- sea-salt/spices/salt/__init__.py#shake
                grind()  <- types-mill/mill-stubs/__init__.pyi#grind
                """);
    }

    @Test
    void theProjectsOwnModuleComesFirstAndAMissingPackageIsNamed() {
        libraries
                .with("salt", "=== salt.py\ndef shake(): pass\n")
                .without("mill")
                .check("""
                === salt.py
                def shake(): pass
                === app.py
                import mill, salt
                salt.shake()
                mill.grind()  <- mill?
                """);
    }
}

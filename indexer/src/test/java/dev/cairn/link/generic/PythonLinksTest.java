package dev.cairn.link.generic;

import static dev.cairn.link.generic.LinkFixture.calls;
import static dev.cairn.link.generic.LinkFixture.links;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.LinkType;
import org.junit.jupiter.api.Test;

class PythonLinksTest {
    @Test
    void followsEveryFormOfImport() {
        assertThat(calls("""
            === src/shop/__init__.py
            from .pay import pay
            from . import util
            === src/shop/pay.py
            def pay(): pass
            === src/shop/util.py
            def pad(): pass
            === src/shop/json.py
            def loads(): pass
            === src/shop/cart.py
            import json
            from .util import *
            def a(): pad(); json.loads()
            === tests/test_shop.py
            import shop.util
            import shop.util as u
            from shop import pay as settle, util
            def b(): shop.util.pad(); u.pad(); util.pad(); settle()
            def c():
                from shop.json import loads
                loads()
            """))
                .containsExactly("a -> pad", "b -> pad", "b -> pad", "b -> pad", "b -> pay", "c -> loads");
    }

    @Test
    void aFolderThatIsAPackageIsImportedByItsOwnName() {
        assertThat(calls("""
            === __init__.py
            def version(): pass
            === util.py
            def pad(): pass
            === jobs/run.py
            import project.util
            from project import version
            from project.util import pad
            from projects.util import pad as longer
            from django.util import pad as foreign
            def a(): pad(); version()
            def b(): project.util.pad()
            def c(): longer(); foreign()
            """)).containsExactly("a -> pad", "a -> version", "b -> pad");
    }

    @Test
    void aPackageInTheFolderComesBeforeTheFolderOfTheSameName() {
        assertThat(calls("""
            === __init__.py
            === src/project/__init__.py
            === src/project/util.py
            def pad(): pass
            === run.py
            from project.util import pad
            def a(): pad()
            """)).containsExactly("a -> pad");
    }

    private static final String CLASSES = """
        === a.py
        import typing as t
        class Mailer:
            def send(self): pass
        class Base:
            def __init__(self): pass
            def send(self): pass
        class Outbox(Base):
            spare: t.Optional["Mailer"]
            def __init__(self, mailer: Mailer):
                super().__init__()
                self.mailer = mailer
            @property
            def best(self) -> "Mailer": pass
            def send(self): self.mailer.send()
            def others(self, many: list[Mailer], maybe: t.Optional[Mailer]):
                self.best.send()
                self.spare.send()
                maybe.send()
                [each.send() for each in many]
        def main():
            with Outbox(Mailer()) as box:
                box.send()
        """;

    @Test
    void followsSelfAttributesAnnotationsAndConstruction() {
        assertThat(calls(CLASSES))
                .containsExactlyInAnyOrder(
                        "Outbox.Outbox -> Base.Base",
                        "Outbox.send -> Mailer.send",
                        "Outbox.others -> Mailer.send",
                        "Outbox.others -> Mailer.send",
                        "Outbox.others -> Mailer.send",
                        "Outbox.others -> Mailer.send",
                        "main -> Outbox.Outbox",
                        "main -> Mailer",
                        "main -> Outbox.send");
        assertThat(links(LinkType.OVERRIDES, CLASSES)).containsExactly("Outbox.send -> Base.send");
        assertThat(links(LinkType.EXTENDS, CLASSES)).containsExactly("Outbox -> Base");
    }

    @Test
    void aBareNameIsNeverAMethod() {
        assertThat(calls("=== a.py\nclass A:\n    def open(self): open('a')\n")).isEmpty();
    }
}

package dev.cairn.link.generic;

import static dev.cairn.link.generic.LinkFixture.calls;
import static dev.cairn.link.generic.LinkFixture.links;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.LinkType;
import org.junit.jupiter.api.Test;

class JavaLinksTest {
    @Test
    void aCallOnATypeOutsideTheProjectHasNoEdge() {
        assertThat(calls("""
            === Util.java
            class Util { static int parseInt(String s) { return 0; } Util copy() { return null; } }
            === Main.java
            class Main {
                void run(int[] numbers, StringBuilder text) {
                    Integer.parseInt("1");
                    numbers.copy();
                    text.append(1).parseInt("2");
                }
            }
            """)).isEmpty();
    }

    @Test
    void aCallOnAFieldGoesToItsTypeAndNotToTheCallersNamesake() {
        assertThat(calls("""
            === a/Mailer.java
            package a;
            public class Mailer { public void send() {} }
            === b/Outbox.java
            package b;
            import a.Mailer;
            class Outbox { Mailer mailer; void send() { this.mailer.send(); mailer.send(); } }
            """)).containsExactly("Outbox.send -> Mailer.send", "Outbox.send -> Mailer.send");
    }

    @Test
    void followsImportsInheritanceGenericsChainsAndLambdas() {
        assertThat(calls("""
            === a/Box.java
            package a;
            public class Box<T> { public T open() { return null; } public static void check() {} }
            === a/Gift.java
            package a;
            public class Gift { public Gift() {} public Gift wrap() { return this; } public interface Job { void on(Gift g); } }
            === b/Shop.java
            package b;
            import a.*;
            import static a.Box.check;
            class Shop extends Box<Gift> {
                void inherited() { open().wrap(); }
                void imported() { check(); var gift = new a.Gift(); gift.wrap(); }
                void each(java.util.List<Gift> gifts) { gifts.forEach(g -> g.wrap()); gifts.get(0).wrap(); }
                void job(Gift.Job job) { job(g -> g.wrap()); Runnable r = this::imported; }
            }
            """))
                .containsExactlyInAnyOrder(
                        "Shop.inherited -> Box.open",
                        "Shop.inherited -> Gift.wrap",
                        "Shop.imported -> Box.check",
                        "Shop.imported -> Gift.Gift",
                        "Shop.imported -> Gift.wrap",
                        "Shop.each -> Gift.wrap",
                        "Shop.each -> Gift.wrap",
                        "Shop.job -> Shop.job",
                        "Shop.job -> Gift.wrap",
                        "Shop.job -> Shop.imported");
    }

    @Test
    void choosesOverloadsByCountAndType() {
        assertThat(LinkFixture.project("""
            === A.java
            class A {
                void f() {}
                void f(String s) {}
                void f(A a) {}
                void g() { f(this); f("s"); f(); }
            }
            """)
                        .link(new GenericLinker())
                        .values()
                        .iterator()
                        .next())
                .filteredOn(link -> link.type() == LinkType.CALLS)
                .extracting(
                        link -> link.toFile().passages().get(link.toPassage()).overload())
                .containsExactly("A", "String", "");
    }

    private static final String HIERARCHY = """
        === Types.java
        interface Reader<T> { void skip(); void put(T t); }
        class Base implements Reader<String> { public void skip() {} public void put(String s) {} static void of() {} }
        class Tree extends Base {
            public void skip() { super.skip(); }
            void put(int a, int b) {}
            static void of() {}
            Reader<String> make() { return new Reader<>() { public void skip() {} }; }
        }
        """;

    @Test
    void overridesTheNearestMethodThatTakesTheSame() {
        assertThat(links(LinkType.OVERRIDES, HIERARCHY))
                .containsExactly(
                        "Base.skip -> Reader.skip",
                        "Base.put -> Reader.put",
                        "Tree.skip -> Base.skip",
                        "Tree.make.skip -> Reader.skip");
        assertThat(links(LinkType.EXTENDS, HIERARCHY)).containsExactly("Tree -> Base");
        assertThat(links(LinkType.IMPLEMENTS, HIERARCHY)).containsExactly("Base -> Reader", "Tree.make -> Reader");
        assertThat(calls(HIERARCHY)).containsExactly("Tree.skip -> Base.skip");
    }

    @Test
    void usesAreOfTypesFieldsAndConstantsButNotOfWhatShadowsThem() {
        assertThat(links(LinkType.USES, """
            === A.java
            class A {
                static final int MOST = 1;
                int size;
                int f(B b) { return size + A.MOST; }
                int g(int size) { return size; }
            }
            class B {}
            """))
                .containsExactlyInAnyOrder("A.f -> B", "A.f -> A.size", "A.f -> A", "A.f -> A.MOST");
    }

    @Test
    void typesThatExtendEachOtherStillLink() {
        assertThat(calls("""
            === A.java
            class A extends B { void f() { g(); missing(); } }
            === B.java
            class B extends A { void g() { f(); } }
            """)).containsExactly("A.f -> B.g", "B.g -> A.f");
    }
}

package dev.cairn.link.java;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.CairnException;
import dev.cairn.api.LinkType;
import dev.cairn.core.Hashes;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.language.Languages;
import dev.cairn.link.FixtureProject;
import dev.cairn.link.Project;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class JavaLinkerTest {
    @Test
    void namesAreFoundThroughImportsAndPackagesWhateverTheFolders() {
        new JavaFixture()
                .add("x/One.java", "package a; public class Tool { public static void go() {} }")
                .add("y/Tool.java", "package b; public class Tool { public static void stop() {} }")
                .add("z/Kit.java", "package c; public class Kit { public interface Part { void fit(); } }")
                .add("z/Near.java", "package m; class Near { static void by() {} }")
                .add("Main.java", """
                        package m;
                        import static b.Tool.stop;
                        import a.Tool;
                        import c.*;
                        class Main extends Kit {
                            void run(Part part) {
                                Tool.go(); //-> Tool.go
                                stop(); //-> Tool.stop
                                b.Tool.stop(); //-> Tool.stop
                                Near.by(); //-> Near.by
                                part.fit(); //-> Kit.Part.fit
                            }
                        }
                        """)
                .check();
    }

    @Test
    void anImportedLibraryClassHidesANamesakeInThePackage() {
        new JavaFixture()
                .add("Strings.java", "package m; class Strings { static void pad() {} }")
                .add("Main.java", "package m; import org.library.Strings; class Main { void run() { Strings.pad(); } }")
                .check();
    }

    @Test
    void aClassInSeveralModulesIsTakenFromTheCallersOwn() {
        JavaFixture fixture = new JavaFixture();
        for (String module : List.of("android", "server")) {
            fixture.add(module + "/src/Tool.java", "package p; class Tool { static void go() {} }");
            fixture.add(module + "/test/Main.java", "package p; class Main { void run() { Tool.go(); } }");
        }
        assertThat(fixture.project().link(new JavaLinker()).entrySet().stream()
                        .flatMap(file -> file.getValue().stream()
                                .filter(link -> link.type() == LinkType.CALLS)
                                .map(link -> file.getKey().path() + " "
                                        + link.toFile().path())))
                .containsExactly(
                        "android/test/Main.java android/src/Tool.java", "server/test/Main.java server/src/Tool.java");
    }

    @Test
    void scopeFollowsTheBuildsModules() {
        new JavaFixture()
                .add("settings.gradle", "")
                .add("apps/shop/build.gradle", "dependencies { implementation project(':new') }")
                .add("apps/old/build.gradle", "")
                .add("new/build.gradle", "")
                .add("apps/old/src/Tool.java", "package p; public class Tool { static void go(int old) {} }")
                .add("apps/old/src/Kit.java", "package p; public class Kit { static void pack() {} }")
                .add("apps/old/src/Box.java", "package q; public class Box { public static void shut() {} }")
                .add("new/src/Tool.java", "package p; public class Tool { static void go() {} }")
                .add("apps/shop/src/Main.java", """
                        package p;
                        import q.Box;
                        class Main {
                            void run() {
                                Tool.go(); //-> Tool.go
                                Kit.pack();
                                Box.shut(); //-> Box.shut?
                            }
                        }
                        """)
                .check();
    }

    @Test
    void importsInheritanceAndUsesAreLinked() {
        JavaFixture fixture = new JavaFixture().add("Shape.java", """
                        package s;
                        public interface Shape {
                            int SIDES = 4;
                            enum Kind { ROUND }
                            abstract class Base {}
                        }
                        """).add("Square.java", """
                        package m;
                        import static s.Shape.SIDES;
                        import s.Shape;

                        class Square extends Shape.Base implements Shape {
                            int count(Kind kind, int ROUND) {
                                switch (kind) { case ROUND: return ROUND; default: return SIDES; }
                            }
                        }
                        """);
        assertThat(fixture.links(LinkType.IMPORTS))
                .containsExactly("Square.java -> Shape.SIDES", "Square.java -> Shape");
        assertThat(fixture.links(LinkType.EXTENDS)).containsExactly("Square -> Shape.Base");
        assertThat(fixture.links(LinkType.IMPLEMENTS)).containsExactly("Square -> Shape");
        assertThat(fixture.links(LinkType.USES))
                .containsExactly(
                        "Square -> Shape",
                        "Square.count -> Shape.Kind",
                        "Square.count -> Shape.Kind.ROUND",
                        "Square.count -> Shape.SIDES");
    }

    @Test
    void aMethodOverridesTheNearestOneInEachLineOfSupertypes() {
        JavaFixture fixture = new JavaFixture().add("Main.java", """
                interface Sink<T> { void put(T item); }
                interface Texts { void put(String text); }
                class Top implements Sink<String> {
                    public void put(String text) {}
                    private void own() {}
                }
                class Middle extends Top { void put(int overload) {} }
                class Leaf extends Middle implements Texts {
                    public void put(String text) {}
                    void own() {}
                }
                """);
        assertThat(fixture.links(LinkType.OVERRIDES))
                .containsExactlyInAnyOrder("Top.put -> Sink.put", "Leaf.put -> Top.put", "Leaf.put -> Texts.put");
    }

    @Test
    void theMethodsOfAnonymousClassesAndEnumConstantsOverride() {
        JavaFixture fixture = new JavaFixture().add("Main.java", """
                interface Maker<T> { T make(T model); }
                enum Mode {
                    FAST {
                        void apply() {}
                    };
                    abstract void apply();
                    Maker<String> maker() {
                        return new Maker<>() {
                            public String make(String model) { return model; }
                        };
                    }
                }
                """);
        assertThat(fixture.links(LinkType.OVERRIDES))
                .satisfiesExactly(
                        link -> assertThat(link).endsWith("apply -> Mode.apply"),
                        link -> assertThat(link).endsWith("make -> Maker.make"));
    }

    @Test
    void cyclesOfInheritanceAndOfBoundsEnd() {
        new JavaFixture()
                .add("A.java", """
                        class A<T extends U, U extends T> extends B implements A.Missing {
                            void f(T value) { g(); value.toString(); } //-> B.g
                        }
                        """)
                .add("B.java", "class B extends A { void g() {} Missing missing; }")
                .check();
    }

    @Test
    void aFileThatCannotBeParsedFailsAloneAndStillDeclaresItsMembers() {
        FixtureProject files = new JavaFixture()
                .add("Broken.java", "class Broken {\n static void f() { int x = ; }\n}")
                .add("Deep.java", "class Deep { int n = " + "(".repeat(20_000) + "1" + ")".repeat(20_000) + "; }")
                .add("Main.java", "class Main { Deep deep; void run() { Broken.f(); } }")
                .project();
        assertThatThrownBy(() -> link(new Project("project", files), "Broken.java"))
                .isInstanceOf(CairnException.class)
                .hasMessageContaining("syntax error near line 2");
        assertThatThrownBy(() -> link(new Project("project", files), "Deep.java"))
                .isInstanceOf(CairnException.class)
                .hasMessageContaining("nested too deeply");
        assertThat(link(new Project("project", files), "Main.java").links())
                .filteredOn(link -> link.type() == LinkType.CALLS)
                .extracting(link -> link.toFile().path())
                .containsExactly("Broken.java");
    }

    @Test
    void aFileDependsOnAllThatItsLinksCameFromEvenWhenAnotherFileAskedFirst() {
        FixtureProject files = new JavaFixture()
                .add("Top.java", "class Top { Part part() { return null; } }")
                .add("Middle.java", "class Middle extends Top {}")
                .add("First.java", "class First { void run(Middle m) { m.part().fit(); } }")
                .add("Second.java", "class Second { void run(Middle m) { m.part().fit(); } }")
                .project();
        Project shared = new Project("project", files);
        link(shared, "First.java");
        Project.Linked alone = link(new Project("project", files), "Second.java");
        Project.Linked later = link(shared, "Second.java");

        assertThat(later.links()).isEqualTo(alone.links());
        assertThat(later.dependencies())
                .containsExactlyInAnyOrder(alone.dependencies())
                .contains(declaring("Top"), declaring("Part"));
    }

    private static long declaring(String type) {
        return Hashes.key(FactKeys.declaring(Objects.requireNonNull(Languages.ofGrammar("java")), type));
    }

    private static Project.Linked link(Project project, String path) {
        return project.link(new JavaLinker(), Objects.requireNonNull(project.file(path)));
    }
}

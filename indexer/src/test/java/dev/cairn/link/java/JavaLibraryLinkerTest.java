package dev.cairn.link.java;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.link.FixtureProject;
import dev.cairn.link.Project;
import dev.cairn.link.library.FixtureLibrary;
import dev.cairn.link.library.Library;
import dev.cairn.source.packages.Dependency;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JavaLibraryLinkerTest {
    private final FixtureLibrary web = FixtureLibrary.of(
            "maven",
            "g:web",
            Map.of(
                    "web/Client.java", """
                    package web;
                    import flow.Later;
                    public class Client extends Base<Client> {
                        public Client() {}
                        public Client(String address) {}
                        public static Client open() { return null; }
                        public void send(int code) {}
                        public void send(long code) {}
                        public void send(Object body) {}
                        public void send(CharSequence text) {}
                        public void send(String format, Object... values) {}
                        private void send(String secret) {}
                        public <T> Later<T> fetch(Class<T> type) { return null; }
                        @Override public void close() {}
                        public static class Builder { public Client build() { return null; } }
                    }
                    """,
                    "web/Base.java", """
                    package web;
                    public abstract class Base<SELF extends Base<SELF>> {
                        public SELF header(String name) { return null; }
                        public void close() {}
                        protected void log() {}
                        protected void serve(String request) {}
                        public void serve(Object request) {}
                    }
                    """,
                    "web/Reply.java",
                            "package web; public record Reply(int status) { public Reply next() { return null; } }",
                    "web/Unused.java", "package web; public class Unused {}"));

    private final FixtureLibrary flow = FixtureLibrary.of(
            "maven",
            "g:flow",
            Map.of(
                    "flow/Later.java", """
                    package flow;
                    import java.util.function.Function;
                    public interface Later<T> {
                        T get();
                        <R> Later<R> map(Function<? super T, ? extends R> step);
                        <R> R pick(Function<? super T, R> step);
                        <R, E extends Exception> R pick(Risky<? super T, R, E> step);
                    }
                    """,
                    "flow/Risky.java", """
                    package flow;
                    public interface Risky<T, R, E extends Exception> extends java.util.function.Function<T, R> {
                        default R apply(T value) { return null; }
                        R attempt(T value) throws E;
                    }
                    """));

    private void check(String source) {
        new JavaFixture().add("app/Main.java", source).checkLibraries(web, flow);
    }

    @Test
    void theArgumentsChooseAmongTheOverloadsThatAreVisible() {
        check("""
                import web.Client;
                class Main {
                    void run(Client client, short small, Integer boxed) {
                        client.send(small); //-> Client.send(int)
                        client.send(1L); //-> Client.send(long)
                        client.send(boxed); //-> Client.send(Object)
                        client.send("a" + 1); //-> Client.send(CharSequence)
                        client.send("%d", 1); //-> Client.send(String,Object)
                    }
                }
                """);
    }

    @Test
    void anInheritedMethodIsItsNearestDeclarationAndTheProjectsOwnIsNoLibrarys() {
        check("""
                class Main extends web.Client {
                    Main() { super("a"); } //-> Client.Client(String)
                    @Override public void send(int code) {}
                    void run(web.Base<?> base) {
                        log(); //-> Base.log
                        close(); //-> Client.close
                        base.close(); //-> Base.close
                        send(1);
                        super.send(1); //-> Client.send(int)
                        toString();
                    }
                }
                """);
    }

    @Test
    void aProtectedOverloadIsNotCalledOnAnotherKindOfObject() {
        check("""
                class Main extends web.Client {
                    void run(Main same, web.Client other) {
                        same.serve("a"); //-> Base.serve(String)
                        super.serve("a"); //-> Base.serve(String)
                        other.serve("a"); //-> Base.serve(Object)
                    }
                }
                """);
    }

    @Test
    void aWildcardForASelfTypeKeepsTheOtherTypeArguments() {
        check("""
                interface Chain<SELF extends Chain<SELF, T>, T> { SELF named(); T value(); }
                class Main {
                    void run(Chain<?, String> chain, web.Client client) {
                        client.send(chain.named().named().value()); //-> Client.send(CharSequence)
                    }
                }
                """);
    }

    @Test
    void aChainGoesThroughGenericsAndFromOneLibraryToAnother() {
        check("""
                import web.*;
                class Main {
                    int run() {
                        return new Client.Builder() //-> Client.Builder
                            .build() //-> Client.Builder.build
                            .header("a") //-> Base.header
                            .fetch(Reply.class) //-> Client.fetch
                            .get() //-> Later.get
                            .next() //-> Reply.next
                            .hashCode();
                    }
                }
                """);
    }

    @Test
    void aStaticImportNamesItsClassUnlessTheCallersOwnMethodHidesIt() {
        check("""
                import static web.Client.open;
                class Main { void run() { open().close(); } } //-> Client.open, Client.close
                class Other { void open() { open(); } }
                """);
        check("""
                import static web.Client.*;
                class Main { Object client = open(); } //-> Client.open
                """);
    }

    @Test
    void lambdasAndReferencesLearnTheirTypesFromTheLibrary() {
        check("""
                import flow.Later;
                import web.*;
                class Main {
                    void run(Later<Client> later, java.util.List<String> names) {
                        later.map(client -> client.fetch(Reply.class).get()) //-> Later.map, Client.fetch, Later.get
                            .map(Reply::next) //-> Later.map, Reply.next
                            .get().next(); //-> Later.get, Reply.next
                        names.stream().map(Client::new).forEach(each -> each.close()); //-> Client.Client(String), Client.close
                    }
                }
                """);
    }

    @Test
    void ofTwoFunctionalInterfacesTheSubtypeWinsUnlessTypeArgumentsRuleItOut() {
        check("""
                class Main {
                    void run(flow.Later<String> later) {
                        later.pick(String::trim); //-> Later.pick(Risky)
                        later.pick(text -> text); //-> Later.pick(Risky)
                        later.<Object>pick(String::trim); //-> Later.pick(Function)
                    }
                }
                """);
    }

    @Test
    void anArgumentOfUnknownTypeGivesNoGuess() {
        check("""
                class Main {
                    void run(web.Client client, gone.Thing thing) {
                        client.send(thing.value());
                        client.header(thing.value()).close(); //-> Base.header, Client.close
                        thing.close();
                    }
                }
                """);
    }

    @Test
    void onlyTheFilesThatTheTypesLeadToAreRead() {
        check("""
                import web.*;
                class Main { void run(Client client) { client.close(); } } //-> Client.close
                """);
        assertThat(web.opened()).containsExactly("web/Base.java", "web/Client.java");
        assertThat(flow.opened()).isEmpty();
    }

    @Test
    void aFileSeesOnlyItsOwnModulesLibraries() {
        String salt = "package g; public class Salt { public static void %s() {} }";
        String user = "class Main { void run() { g.Salt.grind(); g.Salt.pour(); } } //-> Salt.";
        new JavaFixture()
                .add("old/Main.java", user + "grind")
                .add("old/new/Main.java", user + "pour")
                .checkLibraries(
                        library(
                                "old",
                                new Dependency.InArchive(Path.of("1.jar")),
                                Map.of("g/Salt.java", salt.formatted("grind"))),
                        library(
                                "old/new",
                                new Dependency.InArchive(Path.of("2.jar")),
                                Map.of("g/Salt.java", salt.formatted("pour"))));
    }

    @Test
    void kotlinSourceIsFoundUnderItsPlatformsFolder() {
        new JavaFixture()
                .add("Main.java", "class Main { void run(mill.Mill mill) { mill.grind(1); } } //-> Mill.grind")
                .checkLibraries(FixtureLibrary.of("gradle", "g:mill", Map.of("jvmMain/mill/Tools.kt", """
                        package mill
                        class Mill {
                            fun grind(turns: Int) {}
                        }
                        """)));
    }

    @Test
    void aCallIntoALibraryWithoutSourceNamesThatLibrary() {
        FixtureLibrary salt = library("", new Dependency.Unavailable("It has no source jar."), Map.of());
        new JavaFixture().add("Main.java", """
                import g.Salt;
                class Main extends Salt {
                    void run(Salt salt, Salt.Mill mill, other.Thing thing) {
                        mill.turn(); //-> unread g:salt
                        salt.pour(); //-> unread g:salt
                        grind(); //-> unread g:salt
                        thing.pour();
                    }
                }
                """).checkLibraries(salt);
    }

    @Test
    void whileNoJarCanBeReadACallNamesTheLikeliestLibraryOrElseTheFirst() {
        Library[] libraries = Stream.of("org.spice:starter", "org.spice:spice-mill")
                .map(name -> new Dependency(
                        "maven", name, "1", "", true, List.of("org.spice.*"), new Dependency.Unavailable("Allow it.")))
                .map(dependency -> new FixtureLibrary(dependency, Map.of()))
                .toArray(Library[]::new);
        new JavaFixture().add("Main.java", """
                class Main {
                    void run(org.spice.mill.Stone stone, other.Thing thing, Generated own) {
                        stone.turn(); //-> unread org.spice:spice-mill
                        thing.pour(); //-> unread org.spice:starter
                        own.pour();
                    }
                }
                """).checkLibraries(libraries);
    }

    @Test
    void aLibrarysFileThatCannotBeParsedHidesOnlyItself() {
        new JavaFixture()
                .add("Main.java", "class Main { void run() { bad.Bad.go(); web.Client.open(); } } //-> Client.open")
                .checkLibraries(
                        web, FixtureLibrary.of("maven", "g:bad", Map.of("bad/Bad.java", "package bad; class {{ (")));
    }

    @Test
    void theProjectsOwnEdgesAreTheSameAfterLibrariesWereRead() {
        FixtureProject files = new JavaFixture().add("Main.java", """
                class Main {
                    void ship() {}
                    void run(flow.Later<Main> later) { later.get().ship(); }
                }
                """).project();
        var before = Iterables.getOnlyElement(files.link(new JavaLinker()).entrySet());
        Project project = new Project("project", files);

        assertThat(new JavaLibraryLinker()
                        .link(before.getKey(), project, List.of(flow))
                        .calls())
                .hasSize(1);
        assertThat(project.link(new JavaLinker(), before.getKey()).links())
                .isEqualTo(before.getValue())
                .anyMatch(link -> link.type() == LinkType.CALLS && link.resolution() == Resolution.NAME_ONLY);
    }

    private static FixtureLibrary library(String module, Dependency.Location location, Map<String, String> texts) {
        return new FixtureLibrary(new Dependency("maven", "g:salt", "1", module, true, List.of("g"), location), texts);
    }
}

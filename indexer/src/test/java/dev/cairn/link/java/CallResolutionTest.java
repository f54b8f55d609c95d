package dev.cairn.link.java;

import static dev.cairn.link.java.JavaFixture.check;

import org.junit.jupiter.api.Test;

class CallResolutionTest {
    @Test
    void callsOfTheJdkGetNoEdgeToANamesake() {
        check("""
                class Util implements Cloneable {
                    static int parseInt(String text) { return Integer.parseInt(text); }
                    protected Util clone() { return this; }
                    void copy(Util[] all, int[] numbers) {
                        numbers.clone();
                        all.clone()[0].clone(); //-> Util.clone
                    }
                }
                """);
    }

    @Test
    void aCallOnAFieldGoesToTheFieldsTypeAndNotToItself() {
        check("""
                class Mailer { void send() {} }
                class Outbox {
                    Mailer mailer;
                    void send() { this.mailer.send(); } //-> Mailer.send
                }
                """);
    }

    @Test
    void overloadsAreChosenByWideningThenBoxingThenVariableArity() {
        check("""
                class A {
                    void f(long n) {}
                    void f(Integer n) {}
                    void f(Object o) {}
                    void f(CharSequence text) {}
                    void f(String... texts) {}
                    void g(char c) {}
                    void g(int n) {}
                    void g(double d) {}
                    void run(char c, Integer boxed, boolean flag) {
                        f(1); //-> A.f(long)
                        f(boxed); //-> A.f(Integer)
                        f(1.5); //-> A.f(Object)
                        f("a" + 1); //-> A.f(CharSequence)
                        f("a", "b"); //-> A.f(String)
                        g(c); //-> A.g(char)
                        g(c + 1); //-> A.g(int)
                        g(flag ? c : 0); //-> A.g(char)
                        g(boxed * 2f); //-> A.g(double)
                    }
                }
                """);
    }

    @Test
    void typeArgumentsFlowThroughChainsAndSupertypes() {
        check("""
                import java.util.*;
                class Item { void use() {} }
                class Shelf<T> extends ArrayList<T> { T top() { return get(0); } }
                class A<S extends Item> {
                    static <T> T first(Collection<? extends T> all) { return null; }
                    void run(Map<String, Shelf<Item>> shelves, S bounded, A<?> any) {
                        shelves.get("a").top().use(); //-> Shelf.top, Item.use
                        first(shelves.values()).iterator().next().use(); //-> A.first, Item.use
                        for (var entry : shelves.entrySet()) entry.getValue().get(0).use(); //-> Item.use
                        new ArrayList<>(List.of(bounded)).get(0).use(); //-> Item.use
                        A.<Item>first(null).use(); //-> A.first, Item.use
                        any.held.use(); //-> Item.use
                    }
                    S held;
                }
                """);
    }

    @Test
    void lambdasLearnTheirParametersFromTheirTargets() {
        check("""
                import java.util.*;
                import java.util.function.*;
                import java.util.stream.*;
                class User { Team team() { return null; } }
                class Team { String name() { return ""; } }
                class A {
                    Function<User, Team> field = user -> user.team(); //-> User.team
                    Supplier<Consumer<Team>> make() { return () -> team -> team.name(); } //-> Team.name
                    void run(List<User> users) {
                        users.stream().map(u -> u.team()).forEach(t -> t.name()); //-> User.team, Team.name
                        users.sort(Comparator.comparing(u -> u.team().name())); //-> User.team, Team.name
                        users.stream()
                                .collect(Collectors.groupingBy(u -> u.team())) //-> User.team
                                .forEach((team, members) -> team.name()); //-> Team.name
                    }
                }
                """);
    }

    @Test
    void aLambdasFormAndResultChooseTheOverload() {
        check("""
                import java.util.function.*;
                class A {
                    void go(Runnable work) {}
                    <T> void go(Supplier<T> work) {}
                    void go(Consumer<String> work) {}
                    void run() {
                        go(() -> System.gc()); //-> A.go(Runnable)
                        go(() -> System.nanoTime()); //-> A.go(Supplier)
                        go(() -> { return 1; }); //-> A.go(Supplier)
                        go(text -> {}); //-> A.go(Consumer)
                    }
                }
                """);
    }

    @Test
    void methodReferencesAreCalls() {
        check("""
                import java.util.*;
                class Tag {
                    Tag(String text) {}
                    Tag(int code) {}
                    static Tag of(String text) { return null; }
                    static Tag of(long code) { return null; }
                    Tag parent() { return null; }
                    void add(Tag child) {}
                    void run(List<String> texts, Tag root) {
                        texts.stream().map(Tag::new).forEach(root::add); //-> Tag.Tag(String), Tag.add
                        Object cast = (java.util.function.Consumer<Tag>) this::add; //-> Tag.add
                        Runnable chosen = texts.isEmpty() ? null : this::parent; //-> Tag.parent
                        texts.stream().map(Tag::of).map(Tag::parent); //-> Tag.of(String), Tag.parent
                    }
                }
                """);
    }

    @Test
    void constructorsAreCalledByNewDelegationAndEnumConstants() {
        check("""
                class Plain {}
                class Base {
                    Base() { this(1); } //-> Base.Base(int)
                    Base(int n) {}
                }
                class Sub extends Base {
                    Sub() { super(); } //-> Base.Base()
                    Object plain = new Plain(); //-> Plain
                    Object anonymous = new Base(2) {}; //-> Base.Base(int)
                }
                enum Level {
                    LOW(1), //-> Level.Level(int)
                    HIGH("h") {}; //-> Level.Level(String)
                    Level(int n) {}
                    Level(String s) {}
                }
                """);
    }

    @Test
    void theInnermostClassWithSuchAMethodIsMeant() {
        check("""
                class Base { void shared() {} private void hidden() {} }
                interface Greeter { default void greet() {} }
                class Outer implements Greeter {
                    void shared() {}
                    void hidden() {}
                    public void greet() { Greeter.super.greet(); } //-> Greeter.greet
                    class Inner extends Base {
                        void run() {
                            shared(); //-> Base.shared
                            hidden(); //-> Outer.hidden
                            Outer.this.shared(); //-> Outer.shared
                        }
                    }
                    void local(Base captured) {
                        class Helper extends Base { void help() { captured.shared(); } } //-> Base.shared
                        new Runnable() { public void run() { shared(); } }; //-> Outer.shared
                    }
                }
                """);
    }

    @Test
    void recordsPatternsAndSwitchExpressionsGiveTypes() {
        check("""
                class Size { void use() {} }
                record Box(Size size) {}
                class A {
                    Size shadowed;
                    void run(Object any, int n) {
                        if (any instanceof String shadowed) shadowed.length();
                        shadowed.use(); //-> Size.use
                        if (any instanceof Box(var size)) size.use(); //-> Size.use
                        if (!(any instanceof Size size)) return;
                        size.use(); //-> Size.use
                        var chosen = switch (n) { case 1 -> null; default -> { yield size; } };
                        chosen.use(); //-> Size.use
                    }
                }
                """);
    }

    @Test
    void whatADependencyHidesIsAGuessOrNothing() {
        check("""
                import org.library.Client;
                class Order { void ship() {} int size() { return 0; } }
                class A {
                    void log(String text) {}
                    void log(int code) {}
                    void log(Client client) {}
                    void only(Object any) {}
                    void run(Client client) {
                        client.ship();
                        client.each(order -> order.ship()); //-> Order.ship?
                        client.all().size();
                        only(client.name()); //-> A.only
                        log(client); //-> A.log(Client)
                        log(client.name()); //-> A.log(String)?
                    }
                }
                """);
    }

    @Test
    void aCallIsOnTheLineOfItsName() {
        check("""
                class A {
                    A next() { return this; }
                    void run() {
                        String text = \"""
                            next() /* "
                            \""";
                        this /* next()
                            */ .next() //-> A.next
                            .next(); //-> A.next
                    }
                }
                """);
    }
}

package dev.cairn.link.java;

import org.junit.jupiter.api.Test;

class DependencyTypesTest {
    private static void check(String user) {
        new JavaFixture()
                .add("model/Owner.java", """
                        package model;
                        public class Owner {
                            public Pet favourite;
                            public String getName() { return ""; }
                            public Pet getPet() { return null; }
                            public boolean isEmpty() { return true; }
                        }
                        """)
                .add("model/Pet.java", """
                        package model;
                        public class Pet { public String getName() { return ""; } public void bookVisit() {} public void feed() {} }
                        """)
                .add("app/Main.java", user)
                .checkWithFields();
    }

    @Test
    void whatAKnownLibraryReturnsIsTheProjectsOwnType() {
        check("""
                import static org.mockito.Mockito.*;
                import model.*;
                import org.springframework.data.jpa.repository.JpaRepository;
                import reactor.core.publisher.Mono;
                interface Owners extends JpaRepository<Owner, Integer> {}
                class Main {
                    void run(Owners owners, Mono<Owner> later, Owner owner) {
                        owners.findById(1).orElseThrow().getName(); //-> Owner.getName
                        owners.findAll().get(0).getName(); //-> Owner.getName
                        later.map(o -> o.getPet()).block().getName(); //-> Owner.getPet, Pet.getName
                        verify(owner, times(2)).getName(); //-> Owner.getName
                        later.cache().map(o -> o.getName()); //-> Owner.getName?
                    }
                }
                """);
    }

    @Test
    void anUnknownLibrarysTypeArgumentsGiveGuessesAndNeverProof() {
        check("""
                import lib.*;
                import model.*;
                interface Owners extends Store<Owner> {}
                class Main {
                    void run(Owners owners, Later<Owner> later, Codec codec) {
                        owners.load(1).value().getPet().getName(); //-> Owner.getPet?, Pet.getName?
                        later.then(o -> o.getPet()).then(p -> p.getName()); //-> Owner.getPet?, Pet.getName?
                        later.value().favourite.getName(); //-> Owner.favourite?, Pet.getName?
                        codec.read("", Owner.class).isEmpty(); //-> Owner.isEmpty?
                        for (var each : later) { each.getName(); } //-> Owner.getName?
                        later.getName();
                    }
                }
                """);
    }

    @Test
    void aCallOnAnUnknownReceiverIsGuessedByANameThatSaysEnough() {
        check("""
                class Main {
                    void run(lib.Bus bus) {
                        bus.on(event -> event.bookVisit()); //-> Pet.bookVisit?
                        bus.on(bus.last()::bookVisit); //-> Pet.bookVisit?
                        bus.on(event -> event.getName());
                        bus.on(event -> event.feed());
                    }
                }
                """);
    }

    @Test
    void eachImportedClassWithTheMethodIsAGuess() {
        check("""
                import model.Owner;
                import model.Pet;
                class Main {
                    void run(lib.Bus bus) {
                        bus.on(event -> event.getName()); //-> Owner.getName?, Pet.getName?
                    }
                }
                """);
    }

    @Test
    void aLibrarysClassStillChoosesAmongOverloadsWhateverItsArguments() {
        check("""
                import lib.*;
                import model.*;
                class Main {
                    <T> T open(Later<T> later) { return null; }
                    void open(Other other) {}
                    void run(Later<Pet> later) {
                        open(later).feed(); //-> Main.open(Later), Pet.feed
                    }
                }
                """);
    }
}

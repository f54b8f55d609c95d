package dev.cairn.link.generic;

import static dev.cairn.link.generic.LinkFixture.check;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.LinkType;
import org.junit.jupiter.api.Test;

/** Fields are used by literals, patterns and named arguments as well as after a dot. */
class FieldReferencesTest {
    @Test
    void keysPatternsAndAttributesInTypeScript() {
        check("Opts.zone", """
            === a.tsx
            export interface Opts { zone?: string; inner?: Opts }
            interface Other { zone: string }
            function take(opts: Opts) {
              const { zone } = opts; <-
              console.log(zone);
              const { inner: { zone: deep } } = opts; <-
            }
            function make(): Opts { return { zone: 'utc' }; } <-
            const cast = { zone: 'utc' } as Opts; <-
            const list: Opts[] = [{ inner: { zone: 'a' } }]; <-
            const other: Other = { zone: 'b' };
            const untyped = { zone: 'c' };
            take({ 'zone': 'd' }); <-
            function View({ zone = 'utc' }: Partial<Opts>) {} <-
            const view = <View zone="e" />; <-
            type Zone = Opts['zone']; <-
            for (const { zone } of list) {} <-
            const spread = { ...make() }.zone; <-
            function rest(...args: [id: string, opts: Opts]) {}
            rest('a', { zone: 'f' }); <-
            """);
    }

    @Test
    void theSameFieldOfAUnionsOtherTypesIsGuessed() {
        check("Square.size", """
            === a.ts
            interface Circle { size: number }
            interface Square { size: number }
            type Frozen<T> = { readonly [K in keyof T]: T[K] };
            interface Tool { apply(shape: Frozen<Square>): void }
            const either = (shape: Circle | Square) => shape.size; <-?
            const tool: Tool = { apply(shape) { shape.size; } }; <-
            """);
    }

    @Test
    void aliasesAndKeywordsInPython() {
        check("User.admin", """
            === app.py
            from typing import Annotated, Optional
            class User(Model):
                admin: bool = False
                boss = admin <-
            class Other:
                def __init__(self, admin): pass
            CurrentUser = Annotated[User, Depends(load)]
            def guard(u: CurrentUser):
                return u.admin <-
            def pair() -> tuple[str, Optional["User"]]: ...
            name, found = pair()
            found.admin <-
            User(admin=True) <-
            Other(admin=True)
            print(admin=True)
            def narrow(x):
                if isinstance(x, User):
                    x.admin <-
                x.admin
            """);
    }

    @Test
    void anAttributeThatASubclassAssignsAgainIsStillTheBases() {
        check("Base.size", """
            === app.py
            class Base:
                def __init__(self):
                    self.size = 0
                def grow(self):
                    self.size = 1 <-
            class Sub(Base):
                def reset(self):
                    self.size = 2 <-
            def read(sub: Sub):
                return sub.size <-
            """);
    }

    @Test
    void aFieldThatASubclassDeclaresAgainOverridesTheBases() {
        assertThat(LinkFixture.links(LinkType.OVERRIDES, """
            === app.py
            class User:
                email: str
            class Update(User):
                email: str | None = None
            """)).containsExactly("Update.email -> User.email");
    }

    @Test
    void initialisersAndPatternsInCSharp() {
        check("Item.Qty", """
            === A.cs
            class Item { public int Qty { get; set; } public Item Next { get; set; } }
            class Use {
                Item Make() => new() { Qty = 1 }; <-
                void Take(Item item) {
                    var a = new Item { Qty = 1 }; <-
                    var b = new Item { Next = { Qty = 2 } }; <-
                    var c = new List<Item> { new() { Qty = 3 } }; <-
                    var d = item with { Qty = 4 }; <-
                    Take(new() { Qty = 5 }); <-
                    if (item is { Qty: 6 }) {} <-
                    var anonymous = new { Qty = 7 };
                }
            }
            """);
    }

    @Test
    void aRecordsParameterIsAField() {
        check("Paid.Total", """
            === A.cs
            record Paid(int Total);
            class Use {
                Paid Make() => new Paid(Total: 1); <-
                int Read(Paid paid) => paid.Total; <-
            }
            """);
    }

    @Test
    void aPropertyNamedAfterItsTypeDoesNotHideTheType() {
        check("Status", """
            === A.cs
            enum Status { Open }
            class Order {
                Status Status { get; set; } <-
                bool IsOpen() => Status.Open == 0; <-
                void Close() { Status = 0; }
            }
            """);
    }

    @Test
    void literalsAndLaterResultsInGo() {
        check("Feed.Title", """
            === a.go
            package a
            type Feed struct { Title string }
            type Other struct { Title string }
            func load() (int, *Feed, error) { return 0, nil, nil }
            func use(jobs chan Feed) {
                _ = Feed{Title: "a"} <-
                _ = []*Feed{{Title: "b"}} <-
                _ = map[string]Feed{"k": {Title: "c"}} <-
                _ = Other{Title: "d"}
                _, feed, _ := load()
                _ = feed.Title <-
                for job := range jobs { _ = job.Title } <-
                var x any
                switch t := x.(type) {
                case Feed: _ = t.Title <-
                case Other: _ = t.Title
                }
            }
            """);
    }

    @Test
    void aMapsKeyInGoIsAValue() {
        check("Title", """
            === a.go
            package a
            const Title = "t"
            type Feed struct { Title string }
            var byKey = map[string]int{Title: 1} <-
            var feed = Feed{Title: "a"}
            """);
    }

    @Test
    void literalsPatternsAndMacrosInRust() {
        check("Job.retries", """
            === src/lib.rs
            use std::{collections::HashMap, sync::{Arc, Mutex}};
            pub struct Job { retries: u8 }
            enum Event { Ran(u8, Job), Failed { job: Job } }
            fn load() -> Result<Option<Job>, Error> { todo!() }
            fn run(event: Event, retries: u8, all: HashMap<String, Job>, shared: Arc<Mutex<Job>>) {
                let a = Job { retries }; <-
                let b = Job { retries: 1 }; <-
                let Job { retries, .. } = a; <-
                drop(retries);
                if let Some(job) = load()? { job.retries; } <-
                match event {
                    Event::Ran(_, job) => job.retries, <-
                    Event::Failed { job } => job.retries, <-
                };
                for (_, job) in &all { job.retries; } <-
                all.values().map(|job| job.clone()).next().unwrap().retries; <-
                shared.lock().unwrap().retries; <-
                tracing::info!(count = b.retries, "ran"); <-
                tracing::info!(retries = 1);
            }
            """);
    }

    @Test
    void namedArgumentsLambdasAndSmartCastsInKotlin() {
        check("Note.title", """
            === a.kt
            data class Note(val title: String, val size: Int = 0)
            class Page(val title: String)
            fun Note.shout() = title.uppercase() <-
            fun build(block: Note.() -> Unit) {}
            fun use(notes: List<Note>, page: Page, any: Any) {
                val note = Note(title = "a") <-
                note.copy(title = "b") <-
                notes.filter { it.size > 0 }.map { it.title } <-
                note.let { it.title } <-
                with(page) { title }
                note.apply { title } <-
                note.let { page.run { it.title } } <-
                build { this.title } <-
                when (any) {
                    is Note -> any.title <-
                    is Page -> any.title
                }
                println("${note.title}") <-
            }
            """);
    }

    @Test
    void aClosingTagAndAFunctionPassedOnAreUses() {
        check("Card", """
            === a.jsx
            export function Card() {}
            export function useParts() { return { Card }; } <-
            function Page() {
              const { Card: Renamed } = useParts(); <-
              return <Card> <-
              </Card>; <-
            }
            """);
    }
}

package dev.cairn.query.unused;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.query.MarkedFiles;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Each fixture marks all that is dead in it. */
@ExtendWith(SharedEngine.class)
class UnusedTest {
    @Test
    void javaKeepsWhatFrameworksAndLibrariesCall(TestEngine engine) {
        check(engine, """
                == pom.xml
                <project><artifactId>shop</artifactId></project>
                == src/main/java/shop/ShopApplication.java
                package shop;
                @SpringBootApplication
                public class ShopApplication {
                    public static void main(String[] args) { new Till().open(new Parcel(), Size.SMALL); new Watch(); }
                }
                == src/main/java/shop/Till.java
                package shop;
                @Service
                public class Till {
                    public static final int DRAWERS = 2; «dead»
                    private int cents; «dead»
                    void open(Parcel parcel, Size size) { parcel.weigh(); }
                    void open() {}
                    public int weigh() { return 0; } «dead»
                    public int getTakings() { return 0; } «dead»
                    public boolean isLocked() { return true; }
                    private int countDown(int n) { return n == 0 ? 0 : countDown(n - 1); } «dead»
                    @Scheduled(cron = "0 0 * * * *")
                    void sweep() {}
                    void namedInConfig() {}
                }
                == src/main/java/shop/Parcel.java
                package shop;
                public class Parcel implements java.io.Serializable {
                    private static final long serialVersionUID = 1;
                    private int grams;
                    public String getLabel() { return ""; }
                    int weigh() { return 1; }
                    public void rewrap() {} «dead»
                    // Nobody calls rewrap.
                }
                == src/main/java/shop/Watch.java
                package shop;
                class Watch extends org.acme.Sensor {
                    public void sensed() {}
                    private void calibrate() {} «dead»
                }
                == src/main/java/shop/Size.java
                package shop;
                enum Size { SMALL, LARGE }
                == src/main/java/shop/Coupon.java
                package shop;
                public class Coupon { «dead»
                    static Coupon blank() { return new Coupon(); }
                }
                == src/main/java/shop/Converter.java
                package shop;
                public class Converter implements org.acme.Plugin {}
                == src/main/resources/beans.xml
                <bean init-method="namedInConfig" p:shut="#{till.locked}"/>
                == src/test/java/shop/TillTest.java
                package shop;
                class TillTest { void helper() {} }
                """);
    }

    @Test
    void csharpKeepsConventionsAndExtensions(TestEngine engine) {
        check(engine, """
                == Web/Web.csproj
                <Project Sdk="Microsoft.NET.Sdk.Web"><ItemGroup><ProjectReference Include="../Domain/Domain.csproj" /></ItemGroup></Project>
                == Web/Program.cs
                var stock = new Stock();
                stock.Take(1);
                unknown.Twice();
                app.UseMiddleware<Timing>();
                == Web/Timing.cs
                public class Timing {
                    public Task InvokeAsync(HttpContext context) => null;
                }
                public class OrdersController { public string Latest() => ""; }
                public static class NumberExtensions { public static int Twice(this int n) => 2 * n; }
                public static class TextExtensions { public static string Shout(this string s) => s; } «dead»
                public class Mapping : IEntityTypeConfiguration<Stock> { public void Map() {} }
                == Web/Migrations/Initial.cs
                public class Initial { void Seed() {} }
                == Domain/Domain.csproj
                <Project Sdk="Microsoft.NET.Sdk"></Project>
                == Domain/Stock.cs
                public class Stock {
                    public int Reorder { get; set; }
                    public void Take(int n) {}
                    public void Refill(int n) {} «dead»
                    public override string ToString() => "";
                }
                == Client/Client.csproj
                <Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><PackageId>Shop.Client</PackageId></PropertyGroup></Project>
                == Client/Api.cs
                public class Api {
                    public void Fetch() {}
                    private void Retry() {} «dead»
                }
                """);
    }

    @Test
    void scriptsKeepWhatIsRoutedOrTakenWhole(TestEngine engine) {
        check(engine, """
                == package.json
                {"name": "site", "private": true, "dependencies": {"next": "15"}}
                == app/orders/page.tsx
                import * as icons from '../../lib/icons';
                import { total, Basket } from '../../lib/sums';
                export const revalidate = 60;
                export default function OrdersPage({ kind }) {
                  new Basket().fill(new Basket().count());
                  return icons[kind]({ onDone() {} }) + total();
                }
                function leftOver() {} «dead»
                == lib/icons.ts
                export function Star() {}
                == lib/sums.ts
                export function total() { return 1; }
                export function average() { return 1; } «dead»
                export const LIMIT = 3; «dead»
                export const timer = setInterval(total, 5);
                export interface Receipt { cents: number } «dead»
                export class Basket {
                  fill() {}
                  count() {}
                  toJSON() {}
                  drain() {} «dead»
                }
                == components/Ribbon.tsx
                const Ribbon = () => <p />; «dead»
                export default Ribbon;
                == components/card.tsx
                function CardFooter() { return <p />; } «dead»
                export {
                  CardFooter,
                }
                == kit/package.json
                {"name": "kit", "exports": "./dist/index.js"}
                == kit/src/words.ts
                export function plural() {}
                function singular() {} «dead»
                """);
    }

    @Test
    void aFunctionThatIsAValueNeedsNoUseOfItsName(TestEngine engine) {
        check(engine, """
                == start.js
                (function start() {})();
                !async function warmUp() {}();
                server.use(function logRequests() {});
                server.on(
                  'close',
                  // Last of all.
                  function sayGoodbye() {}
                );
                registry.define('x-tile', class Tile {});
                function forgotten() {} «dead»
                """);
    }

    @Test
    void pythonKeepsMixinsAndComputedNames(TestEngine engine) {
        check(engine, """
                == manage.py
                from shop.views import Orders, Walker, walk
                walk(Walker(), Orders())
                == shop/views.py
                from django.views.generic import ListView
                from pydantic import BaseModel
                PAGE_SIZE = 20 «dead»
                class Mine:
                    def get_queryset(self): pass
                class Orders(Mine, ListView):
                    def get_context_data(self): pass
                class Walker:
                    def step(self): pass
                    def visit_leaf(self): pass
                def walk(walker: Walker, node):
                    walker.step()
                    getattr(walker, "visit_" + node.kind)()
                class Draft(BaseModel): «dead»
                    title: str
                @receiver(saved)
                def audit(): pass
                def shown_in_template(): pass
                def forgotten(): pass «dead»
                == shop/settings.py
                TIME_ZONE = "UTC"
                == shop/templates/a.html
                <p>{{ shown_in_template }}</p>
                == kit/pyproject.toml
                [project]
                name = "kit"
                == kit/kit/words.py
                def plural(): pass
                def _singular(): pass «dead»
                """);
    }

    @Test
    void goKeepsWhatMayFitALibrarysInterface(TestEngine engine) {
        check(engine, """
                == go.mod
                module example.com/shop
                == main.go
                package main
                import "example.com/shop/internal/store"
                func main() {
                    s := store.Store{}
                    s.Save()
                    s.Fetch()
                    login.Begin(store.Account{})
                }
                func init() {}
                == internal/store/store.go
                package store
                const maxRows = 10 «dead»
                const (
                    first = iota
                    second
                )
                type Store struct{ Name string }
                func (s Store) Save() {}
                func (s Store) Fetch() {}
                func (s Store) Purge() {} «dead»
                func (s Store) String() string { return "" }
                type Account struct{}
                func (a Account) LoginName() string { return "" }
                type ledger struct{} «dead»
                func (l ledger) sum() {}
                == client/client.go
                package client
                func Dial() {}
                func redial() {} «dead»
                """);
    }

    @Test
    void aFolderNarrowsTheListAndAnEditChangesIt(TestEngine engine) {
        MarkedFiles.write(engine, """
                == a/one.py
                def first(): pass
                == b/two.py
                def second(): pass
                """);
        assertThat(listed(engine, "a")).containsExactly("dead a/one.py:1");

        engine.write("b/two.py", "from a.one import first\n");

        TestEngine.await().until(() -> listed(engine, "a").isEmpty());
        assertThatThrownBy(() -> listed(engine, "c/d")).hasMessageContaining("c/d");
    }

    private static void check(TestEngine engine, String fixture) {
        List<String> dead = MarkedFiles.write(engine, fixture);
        assertThat(listed(engine, "")).containsExactlyInAnyOrderElementsOf(dead);
    }

    private static List<String> listed(TestEngine engine, String target) {
        return engine.graph(target.isEmpty() ? null : target, Relation.UNUSED).symbols().stream()
                .map(place -> "dead " + place.path() + ":" + place.startLine())
                .toList();
    }
}

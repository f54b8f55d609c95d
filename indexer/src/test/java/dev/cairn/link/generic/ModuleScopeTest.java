package dev.cairn.link.generic;

import static dev.cairn.link.generic.LinkFixture.check;

import org.junit.jupiter.api.Test;

/** The build's own files say what can see what. */
class ModuleScopeTest {
    @Test
    void eachProjectHasItsOwnGlobalUsings() {
        check("B/Paid.cs#Paid", """
            === A/A.csproj
            <Project Sdk="Microsoft.NET.Sdk"></Project>
            === A/Usings.cs
            global using A.Events;
            === A/Paid.cs
            namespace A.Events; record Paid(int Id);
            === A/Use.cs
            class Use { object Run() => new Paid(1); }
            === B/B.csproj
            <Project Sdk="Microsoft.NET.Sdk"></Project>
            === B/Usings.cs
            global using B.Events;
            === B/Paid.cs
            namespace B.Events; record Paid(int Id);
            === B/Use.cs
            class Use { object Run() => new Paid(1); } <-
            """);
    }

    @Test
    void aProjectSeesOnlyThoseThatItReferences() {
        check("Money", """
            === Core/Core.csproj
            <Project Sdk="Microsoft.NET.Sdk"></Project>
            === Core/Money.cs
            namespace Shop; public class Money {}
            === Api/Api.csproj
            <Project Sdk="Microsoft.NET.Sdk"><ItemGroup><ProjectReference Include="..\\Core\\Core.csproj" /></ItemGroup></Project>
            === Api/Use.cs
            namespace Shop; class Use { Money money; } <-
            === Tool/Tool.csproj
            <Project Sdk="Microsoft.NET.Sdk"></Project>
            === Tool/Use.cs
            namespace Shop; class Use { Money money; }
            """);
    }

    @Test
    void aComponentHidesNoImportedClass() {
        check("Model/Cart.cs#Cart", """
            === Pages/Cart.razor
            <h1>Cart</h1>
            === Model/Cart.cs
            namespace Shop.Model; class Cart {}
            === Use.cs
            using Shop.Model;
            class Use { Cart cart; } <-
            """);
    }

    @Test
    void aManifestsMapsAreFollowed() {
        check("format", """
            === packages/util/package.json
            {"name": "@shop/util", "imports": {"#coins": "./src/fmt/coins.ts"},
             "exports": {"./money": "./src/fmt/coins.ts", "./built/*": {"types": "./dist/fmt/*.d.ts", "import": "./dist/fmt/*.js"}}}
            === packages/util/src/fmt/coins.ts
            export function format() {}
            === packages/util/src/own.ts
            import { format } from '#coins';
            format(); <-
            === apps/web/page.ts
            import { format } from '@shop/util/money';
            import { format as built } from '@shop/util/built/coins';
            format(); <-
            built(); <-
            """);
    }

    @Test
    void aCrateGoesByTheNameThatItsUserGivesIt() {
        check("parse", """
            === core/Cargo.toml
            [package]
            name = "shop-core"
            === core/src/lib.rs
            pub mod text;
            === core/src/text.rs
            pub fn parse() {}
            mod tests { fn run() { super::parse(); } } <-
            === cli/Cargo.toml
            [package]
            name = "cli"
            [dependencies]
            engine = { package = "shop-core", path = "../core" }
            === cli/src/main.rs
            use engine::text::{self};
            fn main() { text::parse(); } <-
            fn other() { core::text::parse(); }
            """);
    }

    @Test
    void scriptsWithoutImportsShareTheirGlobals() {
        check("redraw", """
            === static/chart.js
            function redraw() {}
            === static/page.js
            redraw(); <-
            window.addEventListener('resize', redraw); <-
            === src/module.js
            import other from './other';
            redraw();
            """);
    }
}

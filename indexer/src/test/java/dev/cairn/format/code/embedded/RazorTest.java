package dev.cairn.format.code.embedded;

import static dev.cairn.format.code.embedded.Templates.edges;
import static dev.cairn.format.code.embedded.Templates.symbols;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.link.generic.LinkFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RazorTest {
    private static final String SHOP = """
        === Shop.cs
        namespace Shop;
        public class Basket { public Line[] Lines; public string Note; public void Pay() {} }
        public class Line { public string Name; public int Price() => 1; }
        public class Screen { protected void Close() {} }
        public interface IPriced {}
        public class GuardAttribute {}
        """;

    @Test
    void aComponentIsAClassOfItsInjectionsAndItsCode() {
        assertThat(symbols("Pages/Checkout.razor", """
            @page "/checkout"
            @inject Basket Basket
            <h1>@title</h1>
            @code {
                string title = "}";
                void Submit() { var open = '{'; /* } */ }
            }
            <p>@{ var late = 1; }</p>
            @functions { string Name => $"{(late ? "}" : "")}"; }
            """))
                .containsExactly(
                        "1 class Checkout",
                        "2 property Checkout.Basket",
                        "5 field Checkout.title",
                        "6 method Checkout.Submit",
                        "9 property Checkout.Name");
    }

    @Test
    void codeAndMarkupCallWhatIsInjected() {
        assertThat(LinkFixture.calls("""
            === Checkout.razor
            @inject Basket Basket
            @using Shop
            <button @onclick="() => Basket.Pay()">Pay</button>
            @code {
                void Submit() { Basket.Pay(); }
            }
            """ + SHOP))
                .containsExactly("Checkout -> Basket.Pay", "Checkout.Submit -> Basket.Pay");
    }

    @Test
    void directivesGiveEdgesFromTheirOwnLines() {
        String page = """
            === Page.razor
            @namespace Shop.Pages
            @typeparam T where T : Line
            @implements IPriced
            @inherits Screen
            @layout Basket
            @attribute [GuardAttribute]
            <a @onclick="Close">x</a>
            """;
        assertThat(edges(page + SHOP))
                .contains(
                        "2 uses Line",
                        "3 implements IPriced",
                        "4 extends Screen",
                        "5 uses Basket",
                        "7 uses Screen.Close")
                .anyMatch(edge -> edge.matches("6 \\w+ GuardAttribute"));
    }

    @Test
    void statementsHoldMarkupAndLocals() {
        assertThat(edges("""
            === Page.razor
            @using Shop
            @{ var basket = new Basket(); }
            @foreach (var line in basket.Lines)
            {
                <div title="a @line.Name b"><div>it's {</div><br>
                    @if (line.Price() > 1) { <b>@(line.Price() * 2)</b> }
                    @* or *@
                    else if (true) { @:only @line.Name.
                    } else { <text>@line?.Name</text> }
                </div>
                line.Price();
            }
            @switch (basket.Note) { case "a": <i>@basket.Lines[0].Price()</i> break; }
            @try { <hr /> } catch (Exception e) when (e != null) { basket.Pay(); } finally { }
            @do { <hr /> } while (basket.Note == "");
            """ + SHOP))
                .containsExactlyInAnyOrder(
                        "2 calls Basket",
                        "3 uses Basket.Lines",
                        "5 uses Line.Name",
                        "6 calls Line.Price",
                        "8 uses Line.Name",
                        "9 uses Line.Name",
                        "11 calls Line.Price",
                        "13 uses Basket.Note",
                        "13 uses Basket.Lines",
                        "13 calls Line.Price",
                        "14 calls Basket.Pay",
                        "15 uses Basket.Note");
    }

    @Test
    void commentsEscapesAddressesAndTextAreNoCode() {
        assertThat(edges("""
            === Page.razor
            @* @Save() @code { int gone; } *@
            <!-- @Save() -->
            <p title="Save">Save() @@Save help@Save.example</p>
            <Button Text="Save" Title="@@Save" />
            <p>no@(Save())</p>
            @code { int Save() => 1; }
            """)).containsExactly("5 calls Page.Save");
    }

    @Test
    void tagsUseComponentsAndTheirAttributesAreCode() {
        assertThat(edges("""
            === Page.razor
            @using Shop
            <Cart TItem="Line" Lines="@basket.Lines"
                  @bind-Note="basket.Note" @bind-Note:event="Save"
                  OnPaid="Save"
                  Context="basket">@basket</Cart>
            <a @onclick="@(() => Log("a>b"))"
               @onblur="() => Log("c")" />
            @code { Basket basket; void Save() {} void Log(string s) {} }
            === Cart.razor
            <p>Cart</p>
            """ + SHOP))
                .containsExactlyInAnyOrder(
                        "2 calls Cart",
                        "2 uses Line",
                        "2 uses Page.basket",
                        "2 uses Basket.Lines",
                        "3 uses Page.basket",
                        "3 uses Basket.Note",
                        "4 uses Page.Save",
                        "6 calls Page.Log",
                        "7 calls Page.Log",
                        "8 uses Basket");
    }

    @Test
    void membersMayHoldMarkup() {
        String page = """
            @code {
                RenderFragment Row => @<p>it's @Name()</p>;
                void Draw() { <p>} @Name()</p> }
                string Name() => 1 switch { <Most => "a", _ => "b" };
            }
            """;
        assertThat(LinkFixture.calls("=== Page.razor\n" + page))
                .containsExactly("Page.Row -> Page.Name", "Page.Draw -> Page.Name");
    }

    @Test
    void aViewKnowsItsModelThoughItHasItsName() {
        String view = """
            @model Basket
            <input asp-for="Note">
            @section Scripts { <script>if (a<b) { go("@Model.Lines") }</script> }
            """;
        String imports = "=== Web/Views/_ViewImports.cshtml\n@using Shop\n@addTagHelper *, Web\n";
        assertThat(edges("=== Web/Views/Shop/Basket.cshtml\n" + view + imports + SHOP))
                .containsExactlyInAnyOrder("1 uses Basket", "2 uses Basket.Note", "3 uses Basket.Lines");
        assertThat(symbols("Web/Views/Shop/Basket.cshtml", view)).containsExactly("1 class Views_Shop_Basket");
        assertThat(symbols("_Imports.razor", "@using Shop\n@inject Basket Basket\n"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@if (a) { <div>",
                "<a href=\"@Go(",
                "@(a +* ] class",
                "@* open",
                "<!-- open",
                "@{ \" /*",
                "@inherits List<",
                "<Cart Items=\"{\""
            })
    void brokenMarkupCostsNoMember(String markup) {
        String page = markup + "\n@code {\n  void Save() {}\n}\n";
        assertThat(symbols("Page.razor", page)).containsExactly("1 class Page", "3 method Page.Save");
        assertThat(Templates.extract("Page.razor", page).diagnostics()).isEmpty();
    }
}

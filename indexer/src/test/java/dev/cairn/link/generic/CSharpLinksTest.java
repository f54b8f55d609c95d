package dev.cairn.link.generic;

import static dev.cairn.link.generic.LinkFixture.calls;
import static dev.cairn.link.generic.LinkFixture.links;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.LinkType;
import org.junit.jupiter.api.Test;

class CSharpLinksTest {
    private static final String FILES = """
        === Usings.cs
        global using Shop.Text;
        === Mail.cs
        namespace Shop.Mail {
            public interface IMailer { Task<Receipt> Send(string to); }
            public class Receipt { public Receipt() {} public void Print() {} }
            public class Smtp : IMailer { public Task<Receipt> Send(string to) => null; }
        }
        === Text.cs
        namespace Shop.Text;
        public static class Strings { public static string Slug(this string text) => text; public static int Parse(string s) => 0; }
        === Outbox.cs
        using Shop.Mail;
        using Paper = Shop.Mail.Receipt;
        namespace Shop.Orders;
        public partial class Outbox(IMailer mailer) {
            public Receipt Receipt { get; } = null;
            async Task Send(string to) { var receipt = await mailer.Send(to.Slug()); receipt?.Print(); Log(); }
            void Other() { Receipt.Print(); Paper paper = new(); int.Parse("1"); Strings.Parse("1"); new Mail.Receipt(); }
        }
        === Outbox.Log.cs
        namespace Shop.Orders;
        public partial class Outbox { void Log() {} }
        """;

    @Test
    void followsUsingsPartialClassesTasksAndExtensionMethods() {
        assertThat(calls(FILES))
                .containsExactlyInAnyOrder(
                        "Outbox.Send -> IMailer.Send",
                        "Outbox.Send -> Strings.Slug",
                        "Outbox.Send -> Receipt.Print",
                        "Outbox.Send -> Outbox.Log",
                        "Outbox.Other -> Receipt.Print",
                        "Outbox.Other -> Receipt.Receipt",
                        "Outbox.Other -> Strings.Parse",
                        "Outbox.Other -> Receipt.Receipt");
    }

    @Test
    void tellsAnInterfaceFromABaseClass() {
        assertThat(links(LinkType.IMPLEMENTS, FILES)).containsExactly("Smtp -> IMailer");
        assertThat(links(LinkType.OVERRIDES, FILES)).containsExactly("Smtp.Send -> IMailer.Send");
    }
}

package dev.cairn.link.generic;

import static dev.cairn.link.generic.LinkFixture.calls;
import static dev.cairn.link.generic.LinkFixture.links;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.LinkType;
import org.junit.jupiter.api.Test;

class GoLinksTest {
    private static final String FILES = """
        === go.mod
        module example.com/shop/v2
        === store/store.go
        package store
        type Saver interface { Save(id int) error }
        type Closer interface { Saver; Shut() }
        type base struct{}
        type Disk struct { base; Next *Disk }
        func Open() (*Disk, error) { return nil, nil }
        === store/methods.go
        package store
        func (b base) Log() {}
        func (d *Disk) Save(id int) error { d.Log(); d.Next.Save(id); return nil }
        type Other struct{}
        func (o Other) Save(name string) error { return nil }
        === main.go
        package main
        import ( "os"; "example.com/shop/v2/store" )
        func main() {
            os.Open("a")
            store, err := store.Open()
            store.Save(1)
        }
        func each(all []store.Saver) { for _, saver := range all { saver.Save(1) }; (&store.Disk{}).Save(2) }
        """;

    @Test
    void followsPackagesResultsReceiversAndEmbedding() {
        assertThat(calls(FILES))
                .containsExactlyInAnyOrder(
                        "main -> Open",
                        "main -> Disk.Save",
                        "each -> Saver.Save",
                        "each -> Disk.Save",
                        "Disk.Save -> base.Log",
                        "Disk.Save -> Disk.Save");
        assertThat(links(LinkType.IMPORTS, FILES)).containsExactly("main.go -> store/store.go");
    }

    @Test
    void aTypeImplementsTheInterfacesWhoseMethodsItHas() {
        assertThat(links(LinkType.IMPLEMENTS, FILES)).containsExactly("Disk -> Saver");
        assertThat(links(LinkType.OVERRIDES, FILES)).containsExactly("Disk.Save -> Saver.Save");
    }
}

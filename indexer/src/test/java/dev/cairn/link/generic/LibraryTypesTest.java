package dev.cairn.link.generic;

import static dev.cairn.link.generic.LinkFixture.check;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.LinkType;
import org.junit.jupiter.api.Test;

/** A value that passes through a library may be the project's own type. */
class LibraryTypesTest {
    @Test
    void whatAGenericCollectionOfADependencyGivesIsItsTypeArgument() {
        check("Item.RemoveStock", """
            === A.cs
            class Item { public void RemoveStock(int n) {} }
            class Other { public void RemoveStock(int n) {} }
            class Db : DbContext { public DbSet<Item> Items { get; set; } }
            class Use {
                async Task Run(Db db, IServiceProvider services) {
                    var i = db.Items.Find(1); i.RemoveStock(1); <-
                    (await db.Items.Where(x => true).SingleAsync()).RemoveStock(1); <-
                    services.GetRequiredService<Item>().RemoveStock(1); <-
                    db.Items.Select(x => new Other()).First().RemoveStock(1);
                    db.Items.Unheard().RemoveStock(1); <-?
                }
            }
            """);
    }

    @Test
    void aCallOnWhatALibraryMadeIsGuessed() {
        check("useBasket.emptyBasket", """
            === store.ts
            import { create } from 'zustand';
            export const useBasket = create(set => ({ emptyBasket: () => set({}) }));
            === page.ts
            import { useBasket } from './store';
            useBasket.getState().emptyBasket(); <-?
            function Page() {
              const { emptyBasket } = useBasket();
              emptyBasket(); <-?
            }
            """);
    }

    @Test
    void hooksAndPromisesKeepTheirTypes() {
        check("Cart.total", """
            === a.tsx
            import { useState, useContext, createContext } from 'react';
            interface Cart { total: number }
            const Current = createContext<Cart>(null);
            async function load(): Promise<Cart[]> {}
            function Page() {
              const [cart, setCart] = useState<Cart>();
              cart.total; <-
              setCart({ total: 1 }); <-
              useContext(Current).total; <-
              load().then(carts => carts.map(each => each.total)); <-
              return <Current.Provider value={{ total: 2 }} />; <-
            }
            """);
    }

    @Test
    void djangosManagersAndRelations() {
        check("Order.paid", """
            === shop/models.py
            from django.db import models
            class Buyer(models.Model): pass
            class Order(models.Model):
                buyer = models.ForeignKey(Buyer)
                paid = models.BooleanField()
            class Line(models.Model):
                order = models.ForeignKey("Order")
            === shop/views.py
            from django.shortcuts import get_object_or_404
            from .models import Buyer, Line, Order
            def view(buyer: Buyer):
                Order.objects.filter(paid__isnull=True) <-
                Line.objects.first().order.paid <-
                get_object_or_404(Order, pk=1).paid <-
                order, made = Order.objects.get_or_create(pk=1)
                order.paid <-
                [each.paid for each in buyer.order_set.all()] <-
                Buyer.objects.filter(paid=True)
            """);
    }

    @Test
    void djangosSettingsAreItsSettingsModule() {
        check("site/settings.py#PAGE_SIZE", """
            === site/settings.py
            INSTALLED_APPS = []
            PAGE_SIZE = 10
            === shop/settings.py
            PAGE_SIZE = 20
            === shop/views.py
            from django.conf import settings
            from django.test import override_settings
            size = settings.PAGE_SIZE <-
            @override_settings(PAGE_SIZE=1) <-
            def view(): pass
            """);
    }

    @Test
    void aTestsParameterIsAFixture() {
        check("cart", """
            === tests/conftest.py
            @pytest.fixture
            def cart(): pass
            === tests/unit/test_cart.py
            def test_total(cart): <-
                assert cart <-
            def helper(cart):
                return cart
            """);
    }

    @Test
    void callingAFixturesValueIsNoCallOfTheFixture() {
        String files = """
            === test_cart.py
            @fixture
            def make(): pass
            def test_total(make):
                make()
            """;

        assertThat(LinkFixture.calls(files)).isEmpty();
        assertThat(LinkFixture.links(LinkType.INJECTS, files))
                .containsExactly("test_total -> make", "test_total -> make");
    }

    @Test
    void anExtensionInScopeAppliesToALibrarysType() {
        check("Setup.AddShop", """
            === Setup.cs
            namespace Shop;
            static class Setup { public static void AddShop(this IHostBuilder builder) {} }
            === Program.cs
            using Shop;
            var builder = WebApplication.CreateBuilder(args);
            builder.AddShop(); <-
            === Other.cs
            class Other { void Run(WebBuilder builder) { builder.AddShop(); } }
            """);
    }

    @Test
    void aTraitInScopeAppliesToALibrarysType() {
        check("Duration.pretty", """
            === src/lib.rs
            mod ext;
            use ext::Pretty;
            fn show(time: Duration) { time.pretty(); } <-
            === src/ext.rs
            pub trait Pretty { fn pretty(&self); }
            impl Pretty for Duration { fn pretty(&self) {} }
            """);
    }
}

package dev.cairn.link.java;

import org.junit.jupiter.api.Test;

class OtherLanguagesTest {
    @Test
    void javaCallsAKotlinClassAndItsTypesFlowOn() {
        new JavaFixture()
                .add("Label.java", "package tags; public class Label { public void print() {} }")
                .add("Cart.kt", """
                        package shop
                        import tags.Label as Tag
                        open class Base { fun clear() {} }
                        enum class Size { SMALL, LARGE }
                        class Cart(val tag: Tag, var isOpen: Boolean = true) : Base() {
                            constructor(code: Int) : this(Tag())
                            var tags: List<Tag> = listOf()
                            @get:JvmName("spare") val spare = Tag()
                            @JvmName("-old") fun spare(): Tag = spare
                            @JvmField val size: Size = Size.SMALL
                            fun add(count: Int) = apply { clear() }
                            fun add(name: String): Tag? = null
                            @JvmOverloads fun <T> keep(item: T, days: Int = 1): T = item
                            companion object {
                                const val LIMIT: Int = 3
                                fun empty(): Cart = Cart(1)
                                @JvmStatic fun full(): Cart = Cart(2)
                            }
                        }
                        object Till { fun open() {} }
                        """)
                .add("Main.java", """
                        import shop.*;
                        class Main {
                            void run(tags.Label label) {
                                Cart cart = new Cart(label, true); //-> Cart
                                cart.add(1).clear(); //-> Cart.add(Int), Base.clear
                                cart.add("a").print(); //-> Cart.add(String), Label.print
                                cart.getTag().print(); //-> Cart.tag, Label.print
                                cart.setOpen(cart.isOpen()); //-> Cart.isOpen, Cart.isOpen
                                cart.getTags().get(0).print(); //-> Cart.tags, Label.print
                                cart.spare().print(); //-> Cart.spare(), Label.print
                                cart.keep(label).print(); //-> Cart.keep, Label.print
                                switch (cart.size) { case LARGE: } //-> Cart.size, Size.LARGE
                                Cart.Companion.empty().clear(); //-> Cart.empty, Base.clear
                                Cart.full().add(Cart.LIMIT); //-> Cart.full, Cart.add(Int), Cart.LIMIT
                                Till.INSTANCE.open(); //-> Till.open
                                new Cart(1); //-> Cart.Cart
                            }
                        }
                        """)
                .checkWithFields();
    }

    @Test
    void javaCallsKotlinsTopLevelFunctionsThroughTheFilesClass() {
        new JavaFixture()
                .add("prices.kt", "package shop\nfun total(): Int = 1\nfun String.cents(): Int = 1\nval rate: Int = 2")
                .add("Taxes.kt", "@file:JvmName(\"Vat\")\npackage shop\nfun gross(): Int = 1\nfun net(): Int = 1")
                .add("Main.java", """
                        import static shop.Vat.net;
                        import shop.PricesKt;
                        import shop.Vat;
                        class Main {
                            void run() {
                                PricesKt.total(); //-> total
                                PricesKt.cents("1"); //-> cents
                                PricesKt.getRate(); //-> rate
                                Vat.gross(); //-> gross
                                net(); //-> net
                            }
                        }
                        """)
                .checkWithFields();
    }

    @Test
    void javaCallsAScalaClassAndItsObject() {
        new JavaFixture().add("Cart.scala", """
                        package shop
                        object Cart { def empty(): Cart = new Cart() }
                        class Cart {
                          val next: Cart = null
                          def add(count: Int): Cart = this
                        }
                        """).add("Main.java", """
                        class Main {
                            void run() {
                                shop.Cart.empty().add(1).next().add(2); //-> Cart.empty, Cart.add, Cart.next, Cart.add
                            }
                        }
                        """).checkWithFields();
    }
}

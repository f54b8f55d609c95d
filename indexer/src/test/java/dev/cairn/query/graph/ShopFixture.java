package dev.cairn.query.graph;

import java.io.IOException;

/** A small program with an interface, overloads, a hierarchy and a test. */
public final class ShopFixture {
    public static final String DISK_STORE = """
            package shop;
            public class DiskStore extends BaseStore {
                public DiskStore() {}
                public void save(String item) {
                    super.save(item);
                    Log.write(item);
                }
            }
            """;

    static final String LOG = """
            package shop;
            public class Log {
                static final int LEVEL = 1;

                static void write(String line) {
                    int level = LEVEL;
                }

                static void writeAll() {}
            }
            """;

    private ShopFixture() {}

    public static void fill(GraphFixture folder) throws IOException {
        folder.put("src/shop/Store.java", """
                package shop;
                public interface Store {
                    void save(String item);
                }
                """);
        folder.put("src/shop/BaseStore.java", """
                package shop;
                public class BaseStore implements Store {
                    public void save(String item) {}
                }
                """);
        folder.put("src/shop/DiskStore.java", DISK_STORE);
        folder.put("src/shop/Log.java", LOG);
        folder.put("src/shop/Cart.java", """
                package shop;
                public class Cart {
                    Store store;
                    public void add(String item) {
                        add(item, 1);
                    }
                    public void add(String item, int count) {
                        store.save(item); store.save(item);
                    }
                }
                """);
        folder.put("src/app/Main.java", """
                package app;
                import shop.Cart;
                import shop.DiskStore;
                public class Main {
                    static void run(Cart cart) {
                        cart.add("tea");
                    }
                    static void direct() {
                        new DiskStore().save("tea");
                    }
                }
                """);
        folder.put("test/shop/CartTest.java", """
                package shop;
                class CartTest {
                    void adds() {
                        new Cart().add("tea");
                    }
                    void unrelated() {}
                }
                """);
    }
}

package dev.cairn.link.framework.jvm;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class JvmRoutesTest {
    @Test
    void controllersHaveTheMappingsOfTheirSupertypes() {
        check("""
            --- a/Api.java
            package a;
            import org.springframework.web.bind.annotation.*;
            @RequestMapping(Api.ROOT + "/cats")
            interface Api {
                String ROOT = "/api";
                @PostMapping String add(String cat);
                @PutMapping String add(int count);
            }
            --- a/Base.java
            package a;
            import org.springframework.web.bind.annotation.*;
            @RestController
            abstract class Base<T> {
                @GetMapping("/{id:\\\\d+}") T one(long id) { return null; }
                @PatchMapping void change(T value) {}
            }
            --- a/OpenGet.java
            package a;
            import org.springframework.web.bind.annotation.*;
            @RequestMapping(method = RequestMethod.GET)
            @interface OpenGet { String[] value(); }
            --- a/Cats.java
            package a;
            import org.springframework.web.bind.annotation.*;
            @RestController
            class Cats extends Base<String> implements Api { [[route GET /api/cats/{id} Base.one]]
                public String add(String cat) { return cat; } [[route POST /api/cats Cats.add]]
                public String add(int count) { return ""; } [[route PUT /api/cats Cats.add]]
                void change(String value) {} [[route PATCH /api/cats Cats.change]]
                @RequestMapping(path = {"a", "/b/**"}) void any() {} [[route * /api/cats/a Cats.any]] [[route * /api/cats/b/{*} Cats.any]]
                @OpenGet("/open") void open() {} [[route GET /api/cats/open Cats.open]]
            }
            class NoController { @GetMapping("/no") void no() {} }
            --- a/Dogs.kt
            package a
            import org.springframework.web.bind.annotation.*
            @RestController
            @RequestMapping("\\${dogs:/dogs}")
            class Dogs {
                @GetMapping("/a", "/b") fun get() = 1 [[route GET /dogs/a Dogs.get]] [[route GET /dogs/b Dogs.get]]
                @RequestMapping(value = ["/c"], method = [RequestMethod.PUT]) [[route PUT /dogs/c Dogs.put]]
                fun put() {}
            }
            """);
    }

    @Test
    void pathsComeFromTheSettingsThatAnApplicationStartsWith() {
        check("""
            --- shop/src/main/resources/bootstrap.yml
            spring:
              application.name: store
              cloud.config.uri: http://config
            --- shop/src/main/resources/application.properties
            spring.profiles.active=local
            paths.cart=/wrong
            paths.loop=${paths.loop}
            --- shop/src/main/resources/application-local.yml
            paths:
              cart: ${CART:/cart}
            ---
            spring.config.activate.on-profile: other
            paths.cart: /other
            --- config/shared/store.yml
            server.servlet.contextPath: /shop
            --- shop/src/main/java/Cart.java
            import org.springframework.web.bind.annotation.*;
            @RestController
            class Cart {
                @GetMapping("${paths.cart}") void show() {} [[route GET /shop/cart Cart.show]]
                @GetMapping("/a/${paths.none}") void unset() {} [[route GET /shop/a/{?} Cart.unset]]
                @GetMapping("${paths.loop}") void loop() {} [[route GET /shop/{?} Cart.loop]]
            }
            """);
    }

    @Test
    void functionalRoutes() {
        check("""
            --- src/main/resources/application.yml
            spring.webflux.base-path: /app
            --- src/main/java/a/Books.java
            package a;
            class Books { Object all(Object request) { return null; } Object one(Object request) { return null; } }
            --- src/main/java/a/Routes.java
            package a;
            import static org.springframework.web.reactive.function.server.RequestPredicates.*;
            import org.springframework.web.reactive.function.server.*;
            class Routes {
                @Bean RouterFunction<?> built(Books books) {
                    return RouterFunctions.route()
                        .path("/books", b -> b.nest(accept(JSON), c -> c
                            .GET("/{id}", accept(JSON), books::one) [[route GET /app/books/{id} Books.one]]
                            .GET(books::all))) [[route GET /app/books Books.all]]
                        .POST("/ping", request -> null) [[route POST /app/ping Routes.built]]
                        .build();
                }
                @Bean RouterFunction<?> composed(Books books) {
                    var local = route(PUT("/x").and(accept(JSON)), books::one); [[route PUT /app/v1/x Books.one]]
                    return nest(path("/v1"), local).andNest(path("/v2"), inner(books));
                }
                RouterFunction<?> collected(Books books, Names names) {
                    return SpringdocRouteBuilder.route()
                        .GET("/z", books::one, docs -> docs.tag("z")) [[route GET /{?}/z Books.one]]
                        .PUT(names.next(), books::all) [[route PUT /{?}/{?} Books.all]]
                        .build();
                }
                RouterFunction<?> inner(Books books) {
                    return route(DELETE("/y"), books::all); [[route DELETE /app/v2/y Books.all]]
                }
            }
            --- src/main/kotlin/a/Dsl.kt
            package a
            import org.springframework.web.reactive.function.server.coRouter
            class Dsl {
                @Bean
                fun routes(books: Books) = coRouter {
                    ("/k" and accept(JSON)).nest {
                        GET("/all", books::all) [[route GET /app/k/all Books.all]]
                        "/in".nest {
                            POST("/new") { ok() } [[route POST /app/k/in/new Dsl.routes]]
                        }
                    }
                }
            }
            """);
    }

    @Test
    void jaxRsResourcesAndSubResources() {
        check("""
            --- a/App.java
            package a;
            import jakarta.ws.rs.ApplicationPath;
            @ApplicationPath("rest") class App {}
            --- a/Users.java
            package a;
            import jakarta.ws.rs.*;
            @Path("users")
            class Users {
                @GET String all() { return ""; } [[route GET /rest/users Users.all]]
                @Path("{ id : [0-9]+ }/notes") Notes notes() { return new Notes(); } [[route POST /rest/users/{id}/notes/new Notes.add]]
            }
            --- a/Notes.java
            package a;
            import jakarta.ws.rs.*;
            class Notes {
                @POST @Path("/new") void add() {}
                @Path("again") Notes again() { return this; }
            }
            --- other/src/main/java/Loose.java
            import jakarta.ws.rs.*;
            @Path("loose") class Loose { @GET void get() {} } [[route GET /{?}/loose Loose.get]]
            --- a/Health.java
            package a;
            import jakarta.ws.rs.*;
            @Path("/health") interface Health { @GET String state(); }
            --- a/Probe.java
            package a;
            import jakarta.inject.Singleton;
            @Singleton class Probe implements Health {
                public String state() { return ""; } [[route GET /rest/health Probe.state]]
            }
            """);
    }
}

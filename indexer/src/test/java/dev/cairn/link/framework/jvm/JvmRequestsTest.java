package dev.cairn.link.framework.jvm;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class JvmRequestsTest {
    private static final String SERVICES = """
        --- one/src/main/resources/application.yml
        spring.application.name: stock
        server.servlet.context-path: /stock
        --- one/src/main/java/Items.java
        import org.springframework.web.bind.annotation.*;
        @RestController class Items {
            @GetMapping("/items/{id}") void get() {} [[route GET /stock/items/{id} Items.get]]
            @PostMapping("/items") void add() {} [[route POST /stock/items Items.add]]
        }
        --- two/src/main/resources/application.yml
        spring.application.name: archive
        server.port: 8082
        --- two/src/main/java/Old.java
        import org.springframework.web.bind.annotation.*;
        @RestController class Old {
            @GetMapping("/stock/items/{id}") void get() {} [[route GET /stock/items/{id} Old.get]]
        }
        --- app/src/main/resources/application.yml
        urls:
          stock: http://stock/stock
          other: https://api.elsewhere.io/stock
        """;

    @Test
    void clientsThatAreInterfaces() {
        check(SERVICES + """
            --- app/src/main/java/Clients.java
            import org.springframework.cloud.openfeign.FeignClient;
            import org.springframework.web.bind.annotation.*;
            import org.springframework.web.service.annotation.*;
            @FeignClient(name = "stock", path = "/stock") interface Stock {
                @RequestMapping("/items/{id}") void get(); [[requests Items.get]]
            }
            @FeignClient("archive") interface Archive {
                @GetMapping("/stock/items/{id}") void get(); [[requests Old.get]]
            }
            @FeignClient(name = "other", url = "${urls.other}") interface Other { @PostMapping("/items") void add(); }
            @HttpExchange("/items") interface Exchange {
                @PostExchange void add(); [[requests Items.add]]
            }
            @FeignClient("billing") interface Billing { @PostMapping("/stock/items") void add(); }
            interface NoClient { @PostMapping("/stock/items") void add(); }
            """);
    }

    @Test
    void clientsThatAreCalled() {
        check(SERVICES + """
            --- app/src/main/java/Calls.java
            import java.net.http.HttpRequest;
            import org.springframework.web.client.*;
            import org.springframework.web.reactive.function.client.WebClient;
            class Calls {
                @Value("${urls.stock}") String stock;
                @Value("${urls.other}") String other;
                RestTemplate rest;
                WebClient.Builder web;
                RestClient archive;
                Calls(RestClient.Builder builder) { archive = builder.baseUrl("http://archive").build(); }
                void run(int id, java.util.Map<String, String> map) {
                    rest.getForObject(stock + "/items/" + id, String.class); [[requests Items.get]]
                    rest.postForObject(other + "/items", "", String.class);
                    rest.exchange("http://stock/stock/items", HttpMethod.POST, null, String.class); [[requests Items.add]]
                    var uri = UriComponentsBuilder.fromUriString(stock).path("/items/{id}").build(id);
                    rest.exchange(RequestEntity.get(uri).build(), String.class); [[requests Items.get]]
                    web.build().get().uri("http://archive/stock/items/{id}", id); [[requests Old.get]]
                    archive.get().uri(b -> b.path("/stock/items/{id}").build(id)); [[requests Old.get]]
                    HttpRequest.newBuilder().uri(URI.create(stock + "/items")).POST(null).build(); [[requests Items.add]]
                    map.put("/stock/items", "");
                    send("/items"); [[requests Items.add]]
                }
                void send(String path) { rest.postForLocation(stock + path, ""); }
            }
            --- app/src/main/kotlin/More.kt
            import org.springframework.web.client.RestTemplate
            import org.springframework.web.reactive.function.client.WebClient
            class More(private val rest: RestTemplate, @Value("\\${urls.stock}") private val base: String) {
                private val web = WebClient.create("http://archive")
                fun run(id: Int) {
                    rest.getForObject<String>("$base/items/$id") [[requests Items.get]]
                    web.get().uri { it.path("/stock/items/{id}").build(id) }.retrieve() [[requests Old.get]]
                }
            }
            """);
    }

    @Test
    void testClientsReachTheirOwnModule() {
        check(SERVICES + """
            --- one/src/test/java/ItemsTest.java
            import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.*;
            import org.springframework.test.web.reactive.server.WebTestClient;
            class ItemsTest {
                WebTestClient web;
                TestRestTemplate rest;
                void run() {
                    mvc.perform(get("/items/{id}", 1)); [[requests Items.get]]
                    mvc.perform(multipart("/items")); [[requests Items.add]]
                    stubFor(get("/items/1").willReturn(ok()));
                    web.post().uri("/items").exchange(); [[requests Items.add]]
                    rest.getForEntity("/items/1", String.class); [[requests Items.get]]
                }
            }
            --- one/src/test/kotlin/DslTest.kt
            import org.springframework.test.web.servlet.MockMvc
            import org.springframework.test.web.servlet.post
            class DslTest(val mvc: MockMvc) {
                fun run() {
                    mvc.post("/items") { content = "" }.andExpect { } [[requests Items.add]]
                }
            }
            --- two/src/test/java/OldTest.java
            import static io.restassured.RestAssured.given;
            class OldTest {
                void run() {
                    given().basePath("/stock").when().get("/items/1") [[requests Old.get]]
                        .then().extract().jsonPath().get("/stock/items/2");
                }
            }
            """);
    }

    @Test
    void requestsPassThroughGateways() {
        check(SERVICES + """
            --- gate/src/main/resources/application.yml
            spring:
              cloud.gateway.routes:
                - uri: lb://stock
                  predicates: [Path=/api/a/**]
                  filters: [StripPrefix=2, PrefixPath=/stock]
                - uri: http://localhost:8082
                  predicates:
                    - name: Path
                      args: {pattern: /b/**}
                  filters:
                    - RewritePath=/b/(?<rest>.*), /stock/$\\{rest}
            --- zuul/src/main/resources/application.properties
            zuul.prefix=/z
            zuul.routes.old.path=/c/**
            zuul.routes.old.service-id=archive
            --- app/src/main/java/Calls.java
            class Calls {
                void run(RestTemplate rest) {
                    rest.getForObject("http://localhost/api/a/items/1", String.class); [[requests Items.get]]
                    rest.getForObject("http://localhost/b/items/1", String.class); [[requests Old.get]]
                    rest.getForObject("http://localhost/z/c/stock/items/1", String.class); [[requests Old.get]]
                }
            }
            """);
    }
}

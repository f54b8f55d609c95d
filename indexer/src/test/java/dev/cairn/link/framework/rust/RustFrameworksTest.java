package dev.cairn.link.framework.rust;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class RustFrameworksTest {
    @Test
    void routersAreNestedMergedReturnedAndReassigned() {
        check("""
            --- Cargo.toml
            [package]
            name = "app"
            --- src/users.rs
            use axum::{routing::get, Router};
            pub async fn list<D>() {}
            pub async fn save() {}
            pub fn routes() -> Result<Router<State>, Error> {
                let both = get(list::<Db>).post(save.layer(limit())).layer(auth());
                Ok(Router::<State>::new()
                    .route("/", both) [[route GET /api/users/ list]] [[route POST /api/users/ save]]
                    .route("/:id/*rest", axum::routing::put(save))) [[route PUT /api/users/{id}/{*rest} save]]
            }
            pub fn extend(router: Router) -> Router {
                router.route("/more", get(save)) [[route GET /api/more save]]
            }
            --- src/main.rs
            mod users;
            use axum::{routing::{any, get, on, MethodFilter}, Router};
            const API: &str = "/api";
            async fn health() {}
            fn app(map: Map) -> Result<Router, Error> {
                let mut api = Router::new().nest("/users", users::routes()?);
                api = api.route("/{id}/{*rest}", any(health)); [[route * /api/{id}/{*rest} health]]
                api = api.route("/on", on(MethodFilter::PUT, health)); [[route PUT /api/on health]]
                let probes = Router::new().route(&format!("{API}/{}", "up"), get(|| async {})); [[route GET /api/up app]]
                map.route("/map", get(health));
                Ok(Router::new()
                    .nest(API, users::extend(api).with_state(1))
                    .merge(probes)
                    .nest_service("/files", ServeDir::new("."))) [[route * /files/{*rest} app]]
            }
            """);
    }

    @Test
    void requestsOfClientsAndTests() {
        check("""
            --- Cargo.toml
            [package]
            name = "app"
            --- src/lib.rs
            use axum::{routing::get, Router};
            async fn show() {}
            async fn save() {}
            pub fn app() -> Router {
                Router::new().route("/items/{id}", get(show).put(save)) [[route GET /items/{id} show]] [[route PUT /items/{id} save]]
            }
            --- src/client.rs
            use reqwest::{Client, Method, Url};
            struct Api { http: Client, base: Url }
            impl Api {
                async fn fetch(&self, base: &str, path: &str) { self.http.get(format!("{base}{path}")).send().await; }
                async fn run(&self, base: &str, id: u32, names: Names) {
                    self.http.get(format!("{}/items/{id}", base)).send().await; [[requests show]]
                    let url = self.base.join("items/1")?;
                    self.http.request(Method::PUT, url); [[requests save]]
                    self.fetch(base, "/items/2").await; [[requests show]]
                    reqwest::get("https://api.github.com/items/1").await;
                    names.get("/items/1");
                }
            }
            --- tests/api.rs
            use axum::http::{Method, Request};
            use axum_test::TestServer;
            async fn saves() {
                let request = Request::builder().uri("/items/1").method(Method::PUT).body(()); [[requests save]]
                app::app().oneshot(request).await;
                app::app().oneshot(Request::get("/items/1").body(())).await; [[requests show]]
                let server = TestServer::new(app::app()).unwrap();
                server.put(&format!("/items/{}", 1)).await; [[requests save]]
            }
            """);
    }
}

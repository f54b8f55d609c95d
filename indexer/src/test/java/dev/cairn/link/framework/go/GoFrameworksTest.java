package dev.cairn.link.framework.go;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class GoFrameworksTest {
    @Test
    void muxesNestWithAndWithoutStrippedPrefixes() {
        check("""
            --- go.mod
            module example.com/app
            --- api/api.go
            package api
            import "net/http"
            type handler struct{}
            func (h *handler) show(w http.ResponseWriter, r *http.Request) {}
            func guard(next http.Handler) http.Handler {
                return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { next.ServeHTTP(w, r) })
            }
            func New() http.Handler {
                h := &handler{}
                mux := http.NewServeMux()
                mux.HandleFunc("GET /v1/items/{id}", h.show) [[route GET /v1/items/{id} handler.show]]
                mux.Handle("PUT /v1/files/{path...}", guard(http.HandlerFunc(h.show))) [[route PUT /v1/files/{*path} handler.show]]
                return guard(guard(mux))
            }
            --- main.go
            package main
            import ("net/http"; "os"; "example.com/app/api")
            type store struct{}
            func open() *store { return &store{} }
            type files struct{ s *store }
            func (f files) ServeHTTP(w http.ResponseWriter, r *http.Request) {}
            func home(w http.ResponseWriter, r *http.Request) {}
            func probe(s *store) http.HandlerFunc { return func(w http.ResponseWriter, r *http.Request) {} }
            func add(mux *http.ServeMux, path string, h http.HandlerFunc) { mux.HandleFunc("POST "+path, h) }
            func fill(mux *http.ServeMux) {
                mux.HandleFunc("GET /users", home) [[route GET /admin/users home]]
            }
            func main() {
                s := open()
                app, admin := http.NewServeMux(), http.NewServeMux()
                fill(admin)
                add(admin, "/reset", home) [[route POST /admin/reset home]]
                app.Handle("/v1/", api.New())
                app.Handle("/admin/", http.StripPrefix("/admin", admin))
                app.HandleFunc("GET /{$}", home) [[route GET / home]]
                app.Handle("example.com/files/", files{s}) [[route * /files/{*rest} files.ServeHTTP]]
                http.HandleFunc("/ready", probe(s)) [[route * /ready probe]]
                if base := os.Getenv("BASE"); base != "" {
                    http.Handle(base+"/", http.StripPrefix(base, app))
                } else {
                    http.Handle("/", app)
                }
            }
            """);
    }

    @Test
    void chiRoutesGroupsAndMounts() {
        check("""
            --- go.mod
            module example.com/app
            --- server.go
            package main
            import ("net/http"; "github.com/go-chi/chi/v5")
            type server struct{ router chi.Router }
            type shop struct{ *chi.Mux }
            func show(w http.ResponseWriter, r *http.Request) {}
            func admin() http.Handler {
                r := chi.NewRouter()
                r.Get("/", show) [[route GET /api/admin/ show]]
                return r
            }
            func tags(r chi.Router) {
                r.Method(http.MethodPut, "/{tag}", http.HandlerFunc(show)) [[route PUT /api/tags/{tag} show]]
            }
            func newShop() *shop {
                s := &shop{chi.NewRouter()}
                s.Get("/cart", show) [[route GET /api/shop/cart show]]
                return s
            }
            func main() {
                s := &server{router: chi.NewRouter()}
                s.router.Route("/api", func(r chi.Router) {
                    r.Group(func(r chi.Router) {
                        r.With(nil).Delete("/items/{id:[0-9]+}", show) [[route DELETE /api/items/{id} show]]
                    })
                    r.Route("/tags", tags)
                    r.Mount("/admin", admin())
                    r.Mount("/shop", newShop())
                    r.Mount("/raw", http.HandlerFunc(show)) [[route * /api/raw/{*rest} show]]
                })
            }
            --- more.go
            package main
            type cache struct{}
            func (c cache) Get(key string, otherwise any) {}
            func (s *server) more(c cache) {
                s.router.Post("/login", show) [[route POST /login show]]
                c.Get("/login", show)
            }
            """);
    }

    @Test
    void aHelpersRoutesBelongToItsCallers() {
        check("""
            --- go.mod
            module example.com/app
            --- main.go
            package main
            import ("net/http"; "github.com/go-chi/chi/v5")
            type api struct{ http.Handler }
            func ping(r *http.Request) string { return "" }
            func trim(text string) string { return text }
            func page(edit func(string) string) http.HandlerFunc { return nil }
            func add(r chi.Router, name string, f func(*http.Request) string) {
                r.Get("/"+name, func(w http.ResponseWriter, r *http.Request) { f(r) })
            }
            func crud(r chi.Router, prefix string) {
                r.Route(prefix, func(r chi.Router) { r.Put("/{id}", page(trim)) })
            }
            func attach(r chi.Router, prefix string, h http.Handler) { r.Mount(prefix, h) }
            func routes() http.Handler {
                r := chi.NewRouter()
                add(r, "ping", ping) [[route GET /rest/ping ping]]
                crud(r, "/songs") [[route PUT /rest/songs/{id} page]]
                return r
            }
            func newAPI() *api {
                a := &api{}
                a.Handler = routes()
                return a
            }
            func main() { attach(chi.NewRouter(), "/rest", newAPI()) }
            """);
    }

    @Test
    void ginGroupsArePassedReturnedAndKept() {
        check("""
            --- go.mod
            module example.com/app
            --- main.go
            package main
            import ("net/http"; "github.com/gin-gonic/gin")
            type app struct{ public *gin.RouterGroup }
            func auth(c *gin.Context) { c.Get("/user") }
            func show(c *gin.Context) {}
            func version(e *gin.Engine, name string) *gin.RouterGroup { return e.Group("/api/" + name, auth) }
            func users(g gin.IRoutes) {
                g.GET("", auth, show).POST("/:id", show) [[route GET /api/v1/users show]] [[route POST /api/v1/users/{id} show]]
            }
            func (a *app) fill() {
                a.public.Any("/*rest", show) [[route * /public/{*rest} show]]
            }
            func main() {
                e := gin.Default()
                users(version(e, "v1").Group("users"))
                version(e, "v2").Match([]string{http.MethodGet, "PUT"}, "/me", show) [[route GET /api/v2/me show]] [[route PUT /api/v2/me show]]
                a := app{public: e.Group("/public")}
                a.fill()
            }
            """);
    }

    @Test
    void gorillaEchoFiberAndHttprouter() {
        check("""
            --- go.mod
            module example.com/app
            --- main.go
            package main
            import (
                "github.com/gofiber/fiber/v2"
                "github.com/gorilla/mux"
                "github.com/julienschmidt/httprouter"
                "github.com/labstack/echo/v4"
            )
            func show() {}
            func auth() {}
            func main() {
                api := mux.NewRouter().StrictSlash(true).PathPrefix("/api").Subrouter()
                api.HandleFunc("/a/{id:[0-9]+}", show).Name("a").Methods("GET") [[route GET /api/a/{id} show]]
                api.Methods("POST").Path("/b").HandlerFunc(show) [[route POST /api/b show]]
                api.PathPrefix("/c/").HandlerFunc(show) [[route * /api/c/{*rest} show]]
                echo.New().Group("/e", auth).GET("/:id", show, auth) [[route GET /e/{id} show]]
                fiber.New().Group("/f").Post("/:id?", auth, show) [[route POST /f/{id?} show]]
                httprouter.New().HandlerFunc("PUT", "/h/:id", show) [[route PUT /h/{id} show]]
            }
            """);
    }

    @Test
    void aTestOfAMountedRouterLeavesItsPrefixOut() {
        check("""
            --- go.mod
            module example.com/app
            --- main.go
            package main
            import "net/http"
            func list(w http.ResponseWriter, r *http.Request) {}
            func page(w http.ResponseWriter, r *http.Request) {}
            func admin() http.Handler {
                mux := http.NewServeMux()
                mux.HandleFunc("GET /users", list) [[route GET /admin/users list]]
                return mux
            }
            func main() {
                http.Handle("/admin/", http.StripPrefix("/admin", admin()))
                http.HandleFunc("/", page) [[route * /{*rest} page]]
            }
            --- main_test.go
            package main
            import ("net/http/httptest"; "testing")
            func TestUsers(t *testing.T) {
                admin().ServeHTTP(httptest.NewRecorder(), httptest.NewRequest("GET", "/users", nil)) [[requests list]]
            }
            """);
    }

    @Test
    void requestsOfClientsAndTests() {
        check("""
            --- go.mod
            module example.com/app
            --- server.go
            package app
            import "net/http"
            func show(w http.ResponseWriter, r *http.Request) {}
            func save(w http.ResponseWriter, r *http.Request) {}
            func routes() http.Handler {
                mux := http.NewServeMux()
                mux.HandleFunc("GET /items/{id}", show) [[route GET /items/{id} show]]
                mux.HandleFunc("PUT /items/{id}", save) [[route PUT /items/{id} save]]
                return mux
            }
            --- client/client.go
            package client
            import ("context"; "fmt"; "net/http")
            type Client struct{ base string; http *http.Client }
            func (c *Client) send(ctx context.Context, method, path string) {
                request, _ := http.NewRequestWithContext(ctx, method, c.base+path, nil)
                c.http.Do(request)
            }
            func (c *Client) put(ctx context.Context, path string) { c.send(ctx, http.MethodPut, path) }
            func (c *Client) Save(ctx context.Context, id int) {
                c.put(ctx, fmt.Sprintf("/items/%d", id)) [[requests save]]
            }
            func (c *Client) Show(header http.Header) {
                c.http.Get(c.base + "/items/1") [[requests show]]
                own := &http.Client{}
                own.Get("http://localhost:8080/items/2") [[requests show]]
                http.Get("https://api.github.com/items/1")
                header.Get("/items/1")
            }
            --- server_test.go
            package app
            import ("net/http"; "net/http/httptest"; "testing")
            func TestRouted(t *testing.T) {
                request := httptest.NewRequest(http.MethodPut, "/items/1", nil) [[requests save]]
                routes().ServeHTTP(httptest.NewRecorder(), request)
            }
            func TestHandlerAlone(t *testing.T) {
                save(httptest.NewRecorder(), httptest.NewRequest("GET", "/items/1", nil))
                http.NewRequest("GET", "http://example.org/items/1", nil)
            }
            func TestServed(t *testing.T) {
                server := httptest.NewServer(routes())
                server.Client().Get(server.URL + "/items/1") [[requests show]]
            }
            func TestStub(t *testing.T) {
                server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {}))
                http.Get(server.URL + "/items/1")
            }
            """);
    }
}

package dev.cairn.link.framework.dotnet;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class DotnetRequestsTest {
    private static final String SERVERS = """
        --- Books.Api/Books.Api.csproj
        <Project Sdk="Microsoft.NET.Sdk.Web" />
        --- Books.Api/Books.cs
        [Route("api/books")]
        public class BooksController : ControllerBase {
            [HttpGet] public void List() {} [[route GET /api/books BooksController.List]]
            [HttpGet("{id}")] public void One() {} [[route GET /api/books/{id} BooksController.One]]
            [HttpPost] public void Add() {} [[route POST /api/books BooksController.Add]]
        }
        --- Web/Web.csproj
        <Project Sdk="Microsoft.NET.Sdk.Web" />
        """;

    @Test
    void callsAndMessages() {
        check(SERVERS + """
            --- Web/Shelf.cs
            class Shelf(HttpClient web, IDistributedCache cache) {
                const string Root = "api/books";
                async Task Run(int id, string link) {
                    await web.GetFromJsonAsync<Book>($"{Root}/{id}"); [[requests BooksController.One]]
                    await web.PostAsync(new Uri("/api/Books", UriKind.Relative), null); [[requests BooksController.Add]]
                    await web.SendAsync(new HttpRequestMessage(HttpMethod.Post, Root)); [[requests BooksController.Add]]
                    var first = new HttpRequestMessage { RequestUri = new Uri(link + "/api/books/1"), Method = HttpMethod.Get }; [[requests BooksController.One]]
                    HttpRequestMessage second = new(HttpMethod.Get, Root); [[requests BooksController.List]]
                    await web.GetAsync(link);
                    await cache.GetStringAsync("api/books");
                }
                void Later() {
                    var message = new HttpRequestMessage(); [[requests BooksController.Add]]
                    message.Method = new HttpMethod("POST");
                    message.RequestUri = new Uri(Root);
                }
            }
            """);
    }

    @Test
    void baseAddressesAndForwarders() {
        check(SERVERS + """
            --- Web/Program.cs
            builder.Services.AddHttpClient<Typed>(o => o.BaseAddress = new("https+http://books-api/api/books/"));
            builder.Services.AddHttpClient("theirs").ConfigureHttpClient(o => { o.BaseAddress = new Uri("https://books.org"); });
            builder.Services.AddRefitClient<IBooks>().ConfigureHttpClient(o => o.BaseAddress = new Uri("http://books-api/api"));
            app.MapForwarder("/shelf/{**rest}", "http://books-api", "/api/books/{**rest}");
            --- Web/Clients.cs
            class Typed(HttpClient client) {
                Task One() => client.GetAsync("7"); [[requests BooksController.One]]
            }
            class Named(IHttpClientFactory factory) {
                Task List() => factory.CreateClient("theirs").GetAsync("/api/books");
                Task Forwarded() => factory.CreateClient().GetAsync("/shelf/7"); [[requests BooksController.One]]
            }
            class Own {
                HttpClient client = new HttpClient { BaseAddress = new Uri("https://books.org/") };
                Task List() => client.GetAsync("api/books");
            }
            interface IBooks {
                [Get("/books/{isbn}?full=true")] Task One(string isbn); [[requests BooksController.One]]
            }
            """);
    }

    @Test
    void testClientsAndWrappers() {
        check(SERVERS + """
            --- Web/Rest.cs
            interface IRest { Task<T> Read<T>(string uri); }
            class Rest(HttpClient client) : IRest {
                public Task<T> Read<T>(string uri) => client.GetFromJsonAsync<T>(uri);
                public Task PostJsonAsync(string resource) => client.PostAsync($"api/{resource}", null); [[requests? BooksController.Add]]
            }
            --- Web/Shelf.cs
            class Shelf(Rest rest, IRest any, string host) {
                Task Add() => rest.PostJsonAsync("books?draft=true"); [[requests BooksController.Add]]
                Task Dotted() => rest.PostJsonAsync("/books?api-version=2.0"); [[requests BooksController.Add]]
                Task List() => rest.Read<Book>("api/books"); [[requests BooksController.List]]
                Task One(int id) => any.Read<Book>(Url.Combine(host, "api/books", $"{id}")); [[requests BooksController.One]]
            }
            --- tests/BooksTests.cs
            class BooksTests(WebApplicationFactory<Program> factory) {
                async Task Lists() {
                    var browser = factory.CreateClient();
                    await browser.GetAsync("api/books?page=1"); [[requests BooksController.List]]
                    await browser.GetAsync("books");
                }
            }
            """);
    }
}

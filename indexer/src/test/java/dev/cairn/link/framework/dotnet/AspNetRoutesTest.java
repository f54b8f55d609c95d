package dev.cairn.link.framework.dotnet;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class AspNetRoutesTest {
    @Test
    void attributeRoutes() {
        check("""
            --- Base.cs
            static class Paths { public const string Api = "api"; }
            [ApiController, Route(Paths.Api + "/[controller]")]
            public abstract class CrudController<T> : ControllerBase {
                [HttpDelete("{id:guid}")] public void Remove(Guid id) {}
                [HttpPut("{id}")] public virtual void Save(int id) {}
            }
            --- Books.cs
            public class BooksController : CrudController<Book> { [[route DELETE /api/Books/{id} CrudController.Remove]]
                public override void Save(int id) {} [[route PUT /api/Books/{id} BooksController.Save]]
                [HttpGet(Name = "all")] public void List() {} [[route GET /api/Books BooksController.List]]
                [HttpGet("[action]/{page:range(1,9)?}")]
                public void FindAsync() {} [[route GET /api/Books/Find/{page?} BooksController.FindAsync]]
                [HttpPost] [Route("~/import/{code:regex(^a{{3}}$)}")]
                public void Import() {} [[route POST /import/{code} BooksController.Import]]
                [HttpGet, HttpPostAttribute("/{**rest}")]
                public void Both() {} [[route GET /api/Books BooksController.Both]] [[route POST /{*rest} BooksController.Both]]
                [AcceptVerbs("PUT", Route = "x")] public void X() {} [[route PUT /api/Books/x BooksController.X]]
                [NonAction] public void Helper() {}
                public static void Shared() {}
                void Hidden() {}
            }
            --- Game.cs
            public class PlayerController : ViewController { public void Jump() {} }
            """);
    }

    @Test
    void conventionalRoutes() {
        check("""
            --- Web/Web.csproj
            <Project Sdk="Microsoft.NET.Sdk.Web" />
            --- Web/Program.cs
            var app = WebApplication.Create();
            app.MapSite();
            --- Web/Setup/Site.cs
            static class Site {
                public static void MapSite(this WebApplication app) {
                    app.MapControllerRoute("areas", "{area:exists}/{controller}/{action}");
                    app.MapControllerRoute(name: "post", pattern: "p/{slug}", defaults: new { controller = "Home", action = "Post" });
                    app.MapDefaultControllerRoute();
                }
            }
            --- Web/Controllers.cs
            public class HomeController : Controller {
                public void Index() {} [[route * /Home/Index/{id?} HomeController.Index]] [[route * /Home HomeController.Index]] [[route * / HomeController.Index]]
                [HttpGet, ActionName("Post")]
                public void Show() {} [[route GET /p/{slug} HomeController.Show]] [[route GET /Home/Post/{id?} HomeController.Show]]
                public override void OnActionExecuting(ActionExecutingContext context) {}
            }
            [Area("Admin")]
            public class UsersController : Controller {
                [HttpPost] public void Ban() {} [[route POST /Admin/Users/Ban UsersController.Ban]]
            }
            --- Api/Api.csproj
            <Project Sdk="Microsoft.NET.Sdk.Web" />
            --- Api/Unrouted.cs
            public class UnroutedController : Controller { public void Index() {} }
            """);
    }

    @Test
    void transformedTokens() {
        check("""
            --- Program.cs
            builder.Services.AddMvc(mvc => mvc.Conventions.Add(new RouteTokenTransformerConvention(new KebabCase())));
            app.MapControllerRoute("default", "old/{controller:slugify}/{action}");
            --- Controllers.cs
            public class LateFeesController : Controller {
                [HttpGet("[controller]/[action]")]
                public void PayAll() {} [[route GET /late-fees/pay-all LateFeesController.PayAll]]
                public void ShowAll() {} [[route * /old/late-fees/ShowAll LateFeesController.ShowAll]]
            }
            """);
    }

    @Test
    void minimalApis() {
        check("""
            --- Program.cs
            var app = WebApplication.CreateBuilder(args).Build();
            var api = app.NewVersionedApi("Shop").MapGroup("api").HasApiVersion(1.0);
            api.MapGroup("/books").MapBooks().RequireAuthorization();
            Books.MapBooks(app.MapGroup("old"));
            app.Admin("a").MapPost("/ban/{id:int}", Books.List); [[route POST /admin/a/ban/{id} Books.List]]
            api.MapGet(Books.List, "read"); [[route GET /api/read Books.List]]
            app.MapMethods("/check", [HttpMethods.Options, "HEAD"], Books.List); [[route OPTIONS /check Books.List]] [[route HEAD /check Books.List]]
            app.Map("/any", Books.List); [[route * /any Books.List]]
            app.Map("/branch", branch => branch.UseMiddleware<Other>());
            mapper.Map("/a", other);
            foreach (IModule module in modules) module.Add(app.MapGroup("modules"));
            --- Books.cs
            static class Books {
                public static RouteGroupBuilder MapBooks(this RouteGroupBuilder group) {
                    group.MapGet("/", List); [[route GET /api/books Books.List]] [[route GET /old Books.List]]
                    return group;
                }
                public static RouteGroupBuilder Admin(this IEndpointRouteBuilder app, string name) =>
                    app.MapGroup($"/admin/{name}").WithTags(name);
                public static void MapGet(this IEndpointRouteBuilder app, Delegate handler, string pattern = "") {
                    app.MapGet(pattern, handler);
                }
                public static void List() {}
            }
            --- Modules.cs
            class Reflected {
                static void Map(RouteGroupBuilder group) => group.MapPut("{id}", Books.List); [[route PUT /{?}/{id} Books.List]]
            }
            interface IModule { void Add(IEndpointRouteBuilder app); }
            class Ping : IModule {
                public void Add(IEndpointRouteBuilder app) {
                    app.MapGet("ping", async Task<string> (int n) => "pong"); [[route GET /modules/ping Ping.Add]]
                }
            }
            """);
    }

    @Test
    void pages() {
        check("""
            --- Components/Item.razor
            @page "/item/{id:int}" [[route GET /item/{id} Item]]
            @*
            @page "/old"
            *@
            <p>@page.Title</p>
            --- Pages/Books/Index.cshtml
            @page [[route GET /Books/Index Pages_Books_Index]] [[route GET /Books Pages_Books_Index]]
            <p>Books</p>
            --- Areas/Admin/Pages/Edit.cshtml
            @page "{id}/{handler?}" [[route GET /Admin/Edit/{id} EditModel.OnGetAsync]] [[route POST /Admin/Edit/{id}/Delete EditModel.OnPostDelete]]
            @{ @model EditModel }
            --- Areas/Admin/Pages/Edit.cshtml.cs
            namespace Site.Admin;
            public class EditModel : PageModel {
                public Task OnGetAsync() {}
                public void OnPostDelete() {}
                public void OnPosted() {}
            }
            """);
    }
}

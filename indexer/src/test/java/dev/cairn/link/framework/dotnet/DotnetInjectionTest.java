package dev.cairn.link.framework.dotnet;

import static dev.cairn.link.framework.FrameworkFixture.check;

import org.junit.jupiter.api.Test;

class DotnetInjectionTest {
    private static final String SERVICES = """
        --- Services.cs
        interface IClock {} class Clock : IClock {} class SlowClock : IClock {}
        interface IStore<T> {} class Store<T> : IStore<T> {}
        interface IRule {} class First : IRule {} class Second : IRule {}
        interface IMail {} class Smtp : IMail {}
        class Db : DbContext {} class Weather {} class Money {} class Settings {}
        --- Program.cs
        builder.Services.TryAddSingleton<IClock, SlowClock>();
        builder.Services.AddSingleton<IClock, Clock>().AddKeyedSingleton<IClock, SlowClock>("slow");
        builder.Services.AddScoped(typeof(IStore<>), typeof(Store<>));
        builder.Services.AddTransient<IRule, First>().AddTransient<IRule, Second>();
        builder.Services.AddScoped<IMail>(provider => new Smtp());
        builder.Services.AddSingleton(new Settings());
        builder.Services.AddDbContext<Db>(options => options.UseSqlite());
        builder.Services.AddHttpClient<Weather>(client => client.Timeout = limit);
        """;

    @Test
    void constructors() {
        check(SERVICES + """
            --- Shop.cs
            class Shop(
                IClock clock, [[injects Clock]]
                [FromKeyedServices("slow")] IClock slow, [[injects SlowClock]]
                IStore<Money> store, [[injects Store]]
                IEnumerable<IRule> rules, [[injects First]] [[injects Second]]
                IRule rule, [[injects? First]] [[injects? Second]]
                Money unregistered) {}
            class Till {
                public Till(IMail? mail, Db db, Weather weather, Settings settings) {} [[injects Smtp]] [[injects Db]] [[injects Weather]] [[injects Settings]]
                void Pay(IMail mail) {}
            }
            record Receipt(IClock Clock);
            """);
    }

    @Test
    void aUsingMayStartFromTheNamespaceAroundIt() {
        check("""
            --- Clock.cs
            namespace Shop.Time.Real;
            class Clock {}
            --- Startup.cs
            namespace Shop.Web;
            using Time.Real;
            class Startup { void Configure(IServiceCollection services) => services.AddSingleton<Clock>(); }
            --- Till.cs
            using global::Shop.Time.Real;
            class Till(Clock clock) {} [[injects Clock]]
            """);
    }

    @Test
    void handlersPropertiesAndLookUps() {
        check(SERVICES + """
            --- Api.cs
            class Api {
                [Inject] public IMail Mail { get; set; } [[injects Smtp]]
                void Act([FromServices] IClock clock, Db db) {} [[injects Clock]]
                void Map(WebApplication app) {
                    app.MapGet("/a", (int id, Db db) => id); [[route GET /a Api.Map]] [[injects Db]]
                    app.MapGet("/b", Read); [[route GET /b Api.Read]]
                    app.Services.GetRequiredService<IMail>(); [[injects Smtp]]
                }
                static void Read(Weather weather) {} [[injects Weather]]
            }
            --- Page.razor
            @inject IClock Time [[injects Clock]]
            @code { IMail Mail { get; set; } }
            """);
    }
}

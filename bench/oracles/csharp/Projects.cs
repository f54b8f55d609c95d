using System.Xml.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

/// <summary>Compiles each .csproj against the projects that it names, .NET and ASP.NET Core, but no packages.</summary>
sealed class Projects
{
    const string Usings = "System System.Collections.Generic System.IO System.Linq System.Net.Http System.Threading"
        + " System.Threading.Tasks";
    const string WorkerUsings = " Microsoft.Extensions.Configuration Microsoft.Extensions.DependencyInjection"
        + " Microsoft.Extensions.Hosting Microsoft.Extensions.Logging";
    const string WebUsings = " System.Net.Http.Json Microsoft.AspNetCore.Builder Microsoft.AspNetCore.Hosting"
        + " Microsoft.AspNetCore.Http Microsoft.AspNetCore.Routing";

    // The frameworks that this program runs on.
    readonly MetadataReference[] frameworks = [
        .. ((string)AppContext.GetData("TRUSTED_PLATFORM_ASSEMBLIES")!)
            .Split(Path.PathSeparator)
            .Where(file => !file.StartsWith(AppContext.BaseDirectory))
            .Select(file => MetadataReference.CreateFromFile(file)),
    ];
    readonly Dictionary<string, CSharpCompilation> compiled = [];

    public static IEnumerable<string> Files(string folder, string pattern) =>
        Directory.EnumerateFiles(folder, pattern, SearchOption.AllDirectories)
            .Where(file => !Path.GetRelativePath(folder, file).Split('/', '\\').Any(part => part is "bin" or "obj"))
            .Order(StringComparer.Ordinal);

    public CSharpCompilation Compile(string project)
    {
        if (compiled.TryGetValue(project, out var known))
        {
            return known;
        }
        var folder = Path.GetDirectoryName(project)!;
        var xml = XElement.Load(project);
        IEnumerable<string> Items(string name) =>
            xml.Descendants(name).Attributes("Include").Select(each => each.Value);
        IEnumerable<string> Paths(string name) =>
            Items(name).Select(path => Path.GetFullPath(path.Replace('\\', '/'), folder)).Where(File.Exists);

        var implicitUsings = (string?)xml.Attribute("Sdk") switch
        {
            "Microsoft.NET.Sdk.Web" => Usings + WorkerUsings + WebUsings,
            "Microsoft.NET.Sdk.Worker" => Usings + WorkerUsings,
            _ => Usings,
        };
        var generated = implicitUsings.Split(' ').Concat(Items("Using")).Select(name => $"global using {name};")
            .Concat(Items("InternalsVisibleTo")
                .Select(name => $"[assembly: System.Runtime.CompilerServices.InternalsVisibleTo(\"{name}\")]"));
        var trees = Files(folder, "*.cs").Union(Paths("Compile"))
            .Select(file => CSharpSyntaxTree.ParseText(File.ReadAllText(file), path: file))
            .Append(CSharpSyntaxTree.ParseText(string.Concat(generated)));
        var projects = Paths("ProjectReference").Select(Compile)
            .SelectMany(each => each.References.OfType<CompilationReference>().Select(it => it.Compilation).Append(each))
            .Distinct()
            .Select(each => each.ToMetadataReference());
        var name = Path.GetFileNameWithoutExtension(project);
        return compiled[project] = CSharpCompilation.Create(name, trees, [.. frameworks, .. projects]);
    }
}

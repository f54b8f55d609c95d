// Prints the references of a folder of C# projects as Roslyn binds them, in the rows of reference_scores.py.
//
// A target is a named type, a member of one, or a local function. What needs a package or generated code is untyped.
//
// Usage: dotnet References.dll ROOT
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

var root = Path.GetFullPath(args[0]);
var projects = new Projects();
var unseen = Projects.Files(root, "*.cs").ToHashSet();
foreach (var compilation in Projects.Files(root, "*.csproj").Select(projects.Compile))
{
    foreach (var tree in compilation.SyntaxTrees.Where(tree => unseen.Remove(tree.FilePath)))
    {
        var model = compilation.GetSemanticModel(tree);
        foreach (var node in tree.GetRoot().DescendantNodes(node => node is not UsingDirectiveSyntax))
        {
            Visit(node, model);
        }
        foreach (var off in tree.GetRoot().DescendantTrivia().Where(it => it.IsKind(SyntaxKind.DisabledTextTrivia)))
        {
            PrintUntyped(tree.FilePath, off.GetLocation().GetLineSpan().StartLinePosition.Line, off.ToString());
        }
    }
}
foreach (var file in unseen)
{
    PrintUntyped(file, 0, File.ReadAllText(file));
}

string Line(string file, int line) => $"{Path.GetRelativePath(root, file).Replace('\\', '/')}\t{line + 1}";

string Place(Location at) => Line(at.SourceTree!.FilePath, at.GetLineSpan().StartLinePosition.Line);

void PrintUntyped(string file, int firstLine, string text)
{
    foreach (var (index, line) in text.Split('\n').Index())
    {
        foreach (Match word in Regex.Matches(line, @"\w+"))
        {
            Console.WriteLine($"{Line(file, firstLine + index)}\t\t\t{word}");
        }
    }
}

void Print(Location site, ISymbol target, string role)
{
    if (target.Locations.FirstOrDefault() is { IsInSource: true } at && target is not INamespaceSymbol)
    {
        Console.WriteLine($"{Place(site)}\t{Place(at)}\t{target.Name}{role}");
    }
}

void Visit(SyntaxNode node, SemanticModel model)
{
    switch (node)
    {
        case UsingDirectiveSyntax:
            Console.WriteLine($"{Place(node.GetLocation())}\t\t\t\timport");
            break;
        case SimpleNameSyntax name when Bound(node, model) is { } symbol:
            Print(node.GetLocation(), symbol, IsTarget(symbol) && !name.IsVar ? "" : "\tother");
            break;
        case SimpleNameSyntax name:
            Console.WriteLine($"{Place(node.GetLocation())}\t\t\t{name.Identifier.ValueText}");
            break;
        // These construct a type without naming it.
        case ImplicitObjectCreationExpressionSyntax or ConstructorInitializerSyntax when Bound(node, model) is { } type:
            Print(node.GetLocation(), type, "\tother");
            break;
        case MemberDeclarationSyntax when model.GetDeclaredSymbol(node) is { } declared:
            foreach (var part in declared.Locations.Where(part => part != Folded(declared).Locations[0]))
            {
                Print(part, Folded(declared), "\tsame");
            }
            break;
    }
}

static ISymbol? Bound(SyntaxNode node, SemanticModel model)
{
    var info = model.GetSymbolInfo(node);
    if (info.Symbol is { } symbol)
    {
        return symbol is IErrorTypeSymbol ? null : Folded(symbol);
    }
    // An argument of an unknown type leaves the overload open, but not the method, unless a package may extend too.
    var isSure = info.CandidateReason is CandidateReason.OverloadResolutionFailure or CandidateReason.MemberGroup
        && !info.CandidateSymbols.Any(each => each is IMethodSymbol { ReducedFrom: not null });
    var candidates = info.CandidateSymbols.Select(Folded).Distinct(SymbolEqualityComparer.Default).ToList();
    return isSure && candidates.Count == 1 ? candidates[0] : null;
}

static ISymbol Folded(ISymbol symbol) => symbol.OriginalDefinition switch
{
    IMethodSymbol { ReducedFrom: { } extension } => Folded(extension),
    IMethodSymbol { MethodKind: MethodKind.Constructor or MethodKind.StaticConstructor } it => it.ContainingType,
    IMethodSymbol { MethodKind: MethodKind.Ordinary } it => it.ContainingType.GetMembers(it.Name).FirstOrDefault(it),
    // A record's positional parameter declares a property.
    IParameterSymbol { ContainingType: { IsRecord: true } record } it => record.GetMembers(it.Name)
        .FirstOrDefault(member => member.Locations.SequenceEqual(it.Locations), it),
    var other => other,
};

static bool IsTarget(ISymbol symbol) =>
    symbol is INamedTypeSymbol or IMethodSymbol or IPropertySymbol or IFieldSymbol or IEventSymbol
    && !symbol.IsImplicitlyDeclared
    && symbol.ContainingType is not ({ IsAnonymousType: true } or { IsTupleType: true });

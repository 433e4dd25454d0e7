// The user's file, with the neighbours that it needs, and without what cannot be compiled here.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace SegstepHarness;

internal sealed class Project
{
    const int MostRounds = 40;
    const string StandIn = "UnityEngine.dll";
    static readonly string ToolFolder = Path.GetDirectoryName(typeof(Hooks).Assembly.Location)!;
    static readonly MetadataReference[] Platform = ((string)AppContext.GetData("TRUSTED_PLATFORM_ASSEMBLIES")!)
        .Split(Path.PathSeparator)
        .Distinct()
        .Where(file => Path.GetFileName(file) != StandIn)
        .Select(file => MetadataReference.CreateFromFile(file))
        .ToArray();
    static readonly List<Project> Recent = [];

    readonly string key;
    readonly Dictionary<string, string> texts;
    readonly CSharpParseOptions parsing;

    /// <summary>The file that was asked for is its first.</summary>
    public CSharpCompilation Compilation { get; private set; }
    public List<string> Libraries { get; }
    public string TextAsWritten => texts.Values.First();
    public List<Gap> Gaps { get; } = [];
    public bool UsesStandIn { get; private set; }
    public bool IsAsWritten { get; private set; } = true;

    public static Project For(ILookup<string, string> request)
    {
        var project = Recent.Find(each => each.key == request["key"].First()) ?? new Project(request);
        Recent.Remove(project);
        if (Recent.Count == 4)
            Recent.RemoveAt(0);
        Recent.Add(project);
        return project;
    }

    Project(ILookup<string, string> request)
    {
        key = request["key"].First();
        texts = request["path"]
            .Zip(request["text"])
            .ToDictionary(each => each.First, each => each.Second.TrimStart('\uFEFF'));
        var path = request["path"].First();
        var flags = request["flag"]
            .Select(flag =>
                flag.EndsWith(".dll", StringComparison.OrdinalIgnoreCase) && File.Exists(flag) ? "-r:" + flag : flag
            );
        var command = CSharpCommandLineParser.Default.Parse(
            flags.Concat(["-target:library", "-unsafe", "-out:any.dll", path]),
            Environment.CurrentDirectory,
            null
        );
        if (ErrorsAmong(command.Errors).FirstOrDefault() is { } error)
            throw new RefusalException("--cflags: " + error.GetMessage(null));
        parsing = command.ParseOptions.WithDocumentationMode(DocumentationMode.None);
        Libraries = command.MetadataReferences.Select(each => Path.GetFullPath(each.Reference)).ToList();
        var trees = command.SourceFiles.Select(each => each.Path).Prepend(path).Distinct().Select(Load).ToList();
        if (ErrorsAmong(trees.SelectMany(tree => tree.GetDiagnostics())) is [_, ..] slips)
            throw Blame.ForSyntax(trees) ?? Refusal(slips);
        Compilation = CSharpCompilation.Create(
            "segstep-program",
            trees,
            [.. Platform, .. Libraries.Select(file => MetadataReference.CreateFromFile(file))],
            command
                .CompilationOptions.WithModuleName(null)
                .WithGeneralDiagnosticOption(ReportDiagnostic.Suppress)
                .WithConcurrentBuild(false)
        );

        // A project's template brings in these namespaces. Unity's does not, and has a Random and an Object of its own.
        var isForUnity = trees.Any(MentionsUnity);
        string[] usual = isForUnity
            ? []
            : ["System", "System.Collections.Generic", "System.IO", "System.Threading.Tasks"];
        var usings = usual
            .Concat(["System.Linq", "static SegstepHarness.Hooks"])
            .Select(name => $"global using {name};");
        Compilation = Compilation.AddSyntaxTrees(Parse(string.Concat(usings), ""));
        MakeCompile(new Neighbours(path));
        Compilation = Guard.Guarded(Compilation);
    }

    public SyntaxTree Parse(string text, string path) => CSharpSyntaxTree.ParseText(text, parsing, path);

    public static List<TypeDeclarationSyntax> ScopesIn(SyntaxTree tree) =>
        tree.GetRoot().DescendantNodes().OfType<TypeDeclarationSyntax>().ToList();

    public static List<Diagnostic> ErrorsAmong(IEnumerable<Diagnostic> all) =>
        all.Where(each => each.Severity == DiagnosticSeverity.Error).ToList();

    public RefusalException Refusal(IEnumerable<Diagnostic> errors) =>
        new($"{Path.GetFileName(texts.Keys.First())} does not compile:\n{string.Join('\n', errors.Take(10))}");

    static bool MentionsUnity(SyntaxTree tree) =>
        tree.GetRoot().DescendantTokens().Any(token => token.Text is "UnityEngine" or "MonoBehaviour");

    // Functions and variables that stand in no class are put in one. Other such statements are the main program.
    SyntaxTree Load(string path)
    {
        var tree = Parse(texts.GetValueOrDefault(path) ?? File.ReadAllText(path), path);
        var edits = new Edits(tree);
        foreach (
            var member in ((CompilationUnitSyntax)tree.GetRoot()).Members.Where(each =>
                each
                    is not (
                        BaseNamespaceDeclarationSyntax
                        or BaseTypeDeclarationSyntax
                        or DelegateDeclarationSyntax
                        or IncompleteMemberSyntax
                    )
            )
        )
        {
            var (modifiers, isKept) = (member as GlobalStatementSyntax)?.Statement switch
            {
                null => (member.Modifiers, true),
                LocalFunctionStatementSyntax function => (function.Modifiers, true),
                LocalDeclarationStatementSyntax variable => (
                    variable.Modifiers,
                    !variable.Declaration.Type.IsVar && variable.UsingKeyword == default
                ),
                _ => (default, false),
            };
            var isShared = modifiers.Any(SyntaxKind.StaticKeyword) || modifiers.Any(SyntaxKind.ConstKeyword);
            if (isKept)
                edits.Surround(member, "static partial class TopLevel { " + (isShared ? "" : "static "), " }");
            else
                edits.Replace(member.Span, "");
            IsAsWritten = false;
        }
        return edits.Tree();
    }

    // Declarations come first, since what is wrong in them shows again in every body that uses them.
    void MakeCompile(Neighbours neighbours)
    {
        var pruner = new Pruner(this);
        for (var round = 0; ; ++round)
        {
            if (
                !UsesStandIn
                && Compilation.SyntaxTrees.Any(MentionsUnity)
                && Compilation.GetTypeByMetadataName("UnityEngine.Vector2") == null
            )
                AddStandIn();
            var errors = ErrorsAmong(Compilation.GetDeclarationDiagnostics());
            if (errors.Count == 0)
                errors = ErrorsAmong(Compilation.GetMethodBodyDiagnostics());
            var partial = Compilation
                .SyntaxTrees.SelectMany(ScopesIn)
                .Where(type => type.Modifiers.Any(SyntaxKind.PartialKeyword));
            var wanted = errors
                .Select(pruner.NameLackedBy)
                .Concat(partial.Select(type => type.Identifier.Text))
                .Where(name => name != "");
            var heirs = neighbours.Deriving(AbstractTypesTaken());
            var more = neighbours
                .Declaring(errors.Count > 0 ? wanted : [])
                .Concat(heirs)
                .Except(Compilation.SyntaxTrees.Select(tree => tree.FilePath))
                .Select(Load)
                .ToList();
            if (Blame.ForSyntax(more) is { } slip)
                throw slip;
            more.RemoveAll(tree => ErrorsAmong(tree.GetDiagnostics()).Count > 0);
            if (more.Count > 0)
                Compilation = Compilation.AddSyntaxTrees(more);
            else if (errors.Count == 0)
                return;
            else if (Blame.ForTypes(Compilation, errors) is { } blame)
                throw blame;
            else if (round >= MostRounds || errors.Any(error => error.Location.SourceTree == null))
                throw Refusal(errors);
            else
                (Compilation, IsAsWritten) = (pruner.Without(errors), false);
        }
    }

    // To call a function that takes one of these, some class that is one is needed.
    IEnumerable<string> AbstractTypesTaken()
    {
        var model = Compilation.GetSemanticModel(Compilation.SyntaxTrees[0]);
        return model
            .SyntaxTree.GetRoot()
            .DescendantNodes()
            .OfType<ParameterSyntax>()
            .Where(each => each.Parent?.Parent is MethodDeclarationSyntax)
            .Select(each => model.GetDeclaredSymbol(each)!.Type)
            .Where(type => type.IsAbstract && type.Locations.Any(place => place.IsInSource))
            .Select(type => type.Name);
    }

    void AddStandIn()
    {
        var library = Path.Combine(ToolFolder, StandIn);
        if (!File.Exists(library))
        {
            var source = Parse(File.ReadAllText(Path.Combine(ToolFolder, "UnityStandIn.cs")), "");
            var pending = $"{library}.{Environment.ProcessId}";
            var result = CSharpCompilation
                .Create("UnityEngine", [source], Platform, new(OutputKind.DynamicallyLinkedLibrary))
                .Emit(pending);
            if (!result.Success)
                throw Refusal(ErrorsAmong(result.Diagnostics));
            File.Move(pending, library, overwrite: true);
        }
        Libraries.Add(library);
        Compilation = Compilation.AddReferences(MetadataReference.CreateFromFile(library));
        (UsesStandIn, IsAsWritten) = (true, false);
    }
}

// Keeps the compiler warm, and answers requests to describe, build or tokenize. See ../README.md.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.Loader;
using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace SegstepHarness;

/// <summary>The user's code cannot be used, for a reason that they should read.</summary>
internal sealed class RefusalException(string message) : Exception(message);

internal static class Builder
{
    public static void Serve(BinaryReader requests, TextWriter replies)
    {
        var roslyn = Environment.GetEnvironmentVariable("SEGSTEP_ROSLYN")!;
        AssemblyLoadContext.Default.Resolving += (context, name) =>
            Path.Combine(roslyn, name.Name + ".dll") is var file && File.Exists(file)
                ? context.LoadFromAssemblyPath(file)
                : null;
        for (byte[] header; (header = requests.ReadBytes(8)).Length == 8; )
        {
            var words = Encoding.UTF8.GetString(requests.ReadBytes(BitConverter.ToInt32(header))).Split('\0');
            try
            {
                replies.WriteLine(
                    Json.Of(Answer(words.SkipLast(1).Chunk(2).ToLookup(each => each[0], each => each[1])))
                );
            }
            catch (Exception error) when (error is RefusalException or IOException or UnauthorizedAccessException)
            {
                replies.WriteLine(Json.Of(new { refused = error.Message }));
            }
            replies.Flush();
        }
    }

    // Roslyn can be loaded only once Serve has said where it is.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static object Answer(ILookup<string, string> request)
    {
        if (request.Contains("tokens"))
            return new { tokens = TokensOf(request["tokens"].First()) };
        var project = Project.For(request);
        if (request.Contains("test"))
            return new { imports = ImportsForTest(project, request["test"].First()) };
        if (!request.Contains("output"))
            return new Survey(project).Describe();
        var pieces = request["scope"]
            .Zip(request["piece"], (scope, text) => new Piece(int.Parse(scope, null), text))
            .ToList();
        var program = Path.Combine(request["output"].First(), "segstep-program.dll");
        Build(
            project,
            request.Contains("lines") ? Instrumenter.Instrumented(project.Compilation) : project.Compilation,
            pieces,
            program
        );
        return new
        {
            program = project.Libraries.Prepend(program),
            complaints = pieces.Select(piece => piece.Complaint),
            files = project.Compilation.SyntaxTrees.Select(tree => tree.FilePath).Where(path => path != ""),
        };
    }

    /// <summary>Some members for a class within the type that has this number.</summary>
    sealed record Piece(int Scope, string Text)
    {
        public string Complaint { get; set; } = "";
    }

    // Those that do not compile are left out.
    static void Build(Project project, CSharpCompilation users, List<Piece> pieces, string program)
    {
        var tree = users.SyntaxTrees.First();
        var scopes = Project.ScopesIn(tree);
        var model = users.GetSemanticModel(tree);
        for (; ; )
        {
            var edits = new Edits(tree);
            var names = "";
            foreach (
                var group in pieces
                    .Select((piece, index) => (piece, index))
                    .Where(each => each.piece.Complaint == "")
                    .GroupBy(each => each.piece.Scope)
            )
            {
                var scope = scopes.ElementAtOrDefault(group.Key) ?? throw new RefusalException("the file has no class");
                var members = group.Select(each => $"\n#line 1 \"segstep-piece-{each.index}\"\n{each.piece.Text}");
                edits.Insert(
                    scope.CloseBraceToken.SpanStart,
                    $"static class SegstepCalls{group.Key} {{{string.Concat(members)}\n#line default\n}}"
                );
                names +=
                    $"[assembly: System.Reflection.AssemblyMetadata(\"segstep\", \"{RuntimeName(model.GetDeclaredSymbol(scope)!)}+SegstepCalls{group.Key}\")]";
            }
            using var stream = File.Create(program);
            var result = edits.In(users).AddSyntaxTrees(project.Parse(names, "")).Emit(stream);
            if (result.Success)
                return;
            var errors = Project.ErrorsAmong(result.Diagnostics);
            var ours = errors
                .Select(error => (error, Name: error.Location.GetMappedLineSpan().Path ?? ""))
                .Where(each => each.Name.StartsWith("segstep-piece-", StringComparison.Ordinal))
                .ToList();
            if (ours.Count == 0)
                throw project.Refusal(errors);
            foreach (var (error, name) in Enumerable.Reverse(ours))
                pieces[int.Parse(name.Split('-')[2], null)].Complaint = error.GetMessage(null);
        }
    }

    // Gives null unless a class with these members compiles in a file of its own, beside the user's files as they are.
    static string? ImportsForTest(Project project, string members)
    {
        var tree = project.Compilation.SyntaxTrees[0];
        var model = project.Compilation.GetSemanticModel(tree);
        var own = tree.GetRoot()
            .DescendantNodes()
            .OfType<UsingDirectiveSyntax>()
            .Where(each => each.GlobalKeyword == default);
        var spaces = Project
            .ScopesIn(tree)
            .Select(scope => model.GetDeclaredSymbol(scope)!.ContainingNamespace)
            .Where(each => !each.IsGlobalNamespace);
        var lines = own.Select(each => each.ToString())
            .Concat(spaces.Select(each => $"using {each};"))
            .Concat(["using System;", "using System.Linq;"]);
        var imports = string.Join('\n', lines.Distinct());
        var test = project.Parse($"{imports}\nclass SegstepTests {{ {members} }}", "");
        var compiles =
            project.IsAsWritten
            && Project
                .ErrorsAmong(project.Compilation.AddSyntaxTrees(test).GetSemanticModel(test).GetDiagnostics())
                .Count == 0;
        return compiles ? imports : null;
    }

    static string RuntimeName(INamedTypeSymbol type) =>
        type.ContainingType is { } outer ? $"{RuntimeName(outer)}+{type.MetadataName}"
        : type.ContainingNamespace.IsGlobalNamespace ? type.MetadataName
        : $"{type.ContainingNamespace.ToDisplayString()}.{type.MetadataName}";

    // Types count as names, and a string with holes is one token.
    static IEnumerable<object[]> TokensOf(string text)
    {
        var all = SyntaxFactory
            .ParseCompilationUnit(text)
            .DescendantNodesAndTokens(node => node is not InterpolatedStringExpressionSyntax);
        foreach (
            var each in all.Where(each =>
                each.Span.Length > 0 && (each.IsToken || each.IsKind(SyntaxKind.InterpolatedStringExpression))
            )
        )
        {
            var kind = each.Kind();
            var sort =
                kind == SyntaxKind.IdentifierToken
                || SyntaxFacts.IsPredefinedType(kind)
                || SyntaxFacts.IsContextualKeyword(kind)
                    ? "name"
                : SyntaxFacts.IsKeywordKind(kind) ? "keyword"
                : kind == SyntaxKind.NumericLiteralToken ? "number"
                : SyntaxFacts.IsPunctuation(kind) ? "symbol"
                : "text";
            yield return [sort, each.Span.Start, each.Span.End];
        }
    }
}

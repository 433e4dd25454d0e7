// Changes to one file's text that keep each line where it was.
using System.Collections.Generic;
using System.Linq;
using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

namespace SegstepHarness;

internal sealed class Edits(SyntaxTree tree)
{
    readonly List<(TextSpan Span, string Text)> changes = [];

    public static string Quoted(string text) => SymbolDisplay.FormatLiteral(text, quote: true);

    /// <summary>Those at one place keep their order.</summary>
    public void Insert(int at, string text) => changes.Add((new TextSpan(at, 0), text));

    /// <summary>Other changes within the span are dropped. Directives stay, since each #if has its #endif.</summary>
    public void Replace(TextSpan span, string text)
    {
        var lines = tree.GetText().ToString(span).Split('\n').Skip(1);
        changes.Add(
            (span, text + string.Concat(lines.Select(line => line.TrimStart().StartsWith('#') ? "\n" + line : "\n")))
        );
    }

    public void Surround(SyntaxNode node, string before, string after)
    {
        Insert(node.SpanStart, before);
        Insert(node.Span.End, after);
    }

    /// <summary>Turns `=> value;` into a block, with these texts around the value.</summary>
    public void AsBlock(ArrowExpressionClauseSyntax arrow, string before, string after)
    {
        var isBareGetter = arrow.Parent is BasePropertyDeclarationSyntax;
        Replace(arrow.ArrowToken.Span, (isBareGetter ? "{ get { " : "{ ") + before);
        Replace(arrow.Parent!.GetLastToken().Span, $"; {after} }}" + (isBareGetter ? "}" : ""));
    }

    public SyntaxTree Tree()
    {
        var text = tree.GetText();
        var made = new StringBuilder();
        var done = 0;
        foreach (
            var (span, replacement) in changes
                .OrderBy(each => each.Span.Start)
                .ThenBy(each => each.Span.IsEmpty ? int.MinValue : -each.Span.Length)
        )
        {
            if (span.Start < done)
                continue;
            made.Append(text.ToString(TextSpan.FromBounds(done, span.Start))).Append(replacement);
            done = span.End;
        }
        return changes.Count == 0
            ? tree
            : CSharpSyntaxTree.ParseText(
                made + text.ToString(TextSpan.FromBounds(done, text.Length)),
                (CSharpParseOptions)tree.Options,
                tree.FilePath
            );
    }

    public CSharpCompilation In(CSharpCompilation compilation) => compilation.ReplaceSyntaxTree(tree, Tree());
}

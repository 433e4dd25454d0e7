// Leaves out of the user's code what does not compile here.
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace SegstepHarness;

/// <summary>Something that was left out. If that was for want of a name, this has it.</summary>
internal sealed record Gap(string file, int line, string error, string lacks);

internal sealed class Pruner(Project project)
{
    readonly HashSet<string> removedNames = [];

    static SyntaxNode NodeOf(Diagnostic error) =>
        error.Location.SourceTree!.GetRoot().FindNode(error.Location.SourceSpan, getInnermostNodeForTie: true);

    // These codes say that a type, a name or a member is unknown.
    public string NameLackedBy(Diagnostic error)
    {
        if (
            error.Id is not ("CS0103" or "CS0117" or "CS0234" or "CS0246" or "CS1061")
            || error.Location.SourceTree == null
        )
            return "";
        var node = NodeOf(error);
        if (node is not SimpleNameSyntax name)
            return node.GetLastToken().Text;
        var owner =
            node.Parent is MemberAccessExpressionSyntax access && access.Name == name
                ? project.Compilation.GetSemanticModel(node.SyntaxTree).GetTypeInfo(access.Expression).Type?.Name
                : null;
        return (string.IsNullOrEmpty(owner) ? "" : owner + '.') + name.Identifier.Text;
    }

    // What is left out throws if it is reached. A field goes as a whole, so that nothing runs with a wrong value in it.
    public CSharpCompilation Without(List<Diagnostic> errors)
    {
        List<Edits> all = [];
        foreach (var inFile in errors.GroupBy(error => error.Location.SourceTree!))
        {
            all.Add(new Edits(inFile.Key));
            foreach (var error in inFile)
            {
                var gap = new Gap(
                    inFile.Key.FilePath,
                    error.Location.GetLineSpan().StartLinePosition.Line + 1,
                    error.GetMessage(null),
                    NameLackedBy(error)
                );
                var holders = NodeOf(error).AncestorsAndSelf().ToList();
                var isHarmless = holders.Any(node => node is AttributeListSyntax or UsingDirectiveSyntax);
                var followsAnother = removedNames.Contains(gap.lacks.Split('.')[^1]);
                if (!isHarmless && !followsAnother)
                    project.Gaps.Add(gap);
                var reason =
                    gap.lacks != "" && project.UsesStandIn && !followsAnother
                        ? $"needs {gap.lacks}, which the stand-in for Unity lacks"
                        : "does not compile: " + gap.error;
                var throwing =
                    $"segstep_missing({Edits.Quoted($"line {gap.line} of {Path.GetFileName(gap.file)} {reason}")})";
                if (!TryToLeaveOut(holders, throwing, all[^1]))
                    throw project.Refusal(errors);
            }
        }
        return all.Aggregate(project.Compilation, (compilation, edits) => edits.In(compilation));
    }

    bool TryToLeaveOut(List<SyntaxNode> holders, string throwing, Edits edits)
    {
        foreach (var node in holders)
        {
            var isBodyOfMember =
                node.Parent
                is BaseMethodDeclarationSyntax
                    or AccessorDeclarationSyntax
                    or BasePropertyDeclarationSyntax;
            switch (node)
            {
                case ExpressionStatementSyntax:
                    edits.Replace(node.Span, throwing + ';');
                    return true;
                case BlockSyntax when isBodyOfMember:
                    edits.Replace(node.Span, $"{{ {throwing}; throw null; }}");
                    return true;
                case ArrowExpressionClauseSyntax when isBodyOfMember:
                    edits.Replace(node.Span, $"=> throw ({throwing} ? null : new System.Exception())");
                    return true;
                case BaseTypeSyntax when node.Parent is BaseListSyntax list:
                    var kept = list
                        .Types.Where(each => each != node)
                        .Select(each => Regex.Replace(each.ToString(), @"\s+", " "))
                        .ToList();
                    edits.Replace(list.Span, kept.Count == 0 ? "" : ": " + string.Join(", ", kept));
                    return true;
                case BaseTypeDeclarationSyntax { BaseList: { } list }:
                    edits.Replace(list.Span, "");
                    return true;
                case BaseTypeDeclarationSyntax:
                    edits.Replace(node.Span, "");
                    return true;
                case AttributeListSyntax
                or UsingDirectiveSyntax
                or (MemberDeclarationSyntax and not BaseNamespaceDeclarationSyntax):
                    edits.Replace(node.Span, "");
                    var named = node.DescendantNodes()
                        .OfType<VariableDeclaratorSyntax>()
                        .Prepend(node)
                        .SelectMany(each => each.ChildTokens());
                    removedNames.UnionWith(
                        named.Where(token => token.IsKind(SyntaxKind.IdentifierToken)).Select(token => token.Text)
                    );
                    return true;
                default:
                    continue;
            }
        }
        return false;
    }
}

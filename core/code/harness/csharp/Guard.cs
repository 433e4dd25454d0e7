// Puts a check before each call that could change a file, start a program or make a connection.
using System;
using System.Linq;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace SegstepHarness;

internal static class Guard
{
    public static CSharpCompilation Guarded(CSharpCompilation compilation)
    {
        var guarded = compilation;
        foreach (
            var tree in compilation.SyntaxTrees.Where(tree =>
                Regex.IsMatch(tree.ToString(), "File|Director|Stream|Process|Net|Client|extern")
            )
        )
        {
            var (edits, model) = (new Edits(tree), compilation.GetSemanticModel(tree));
            foreach (
                var call in tree.GetRoot()
                    .DescendantNodes()
                    .Where(node => node is InvocationExpressionSyntax or BaseObjectCreationExpressionSyntax)
            )
            {
                if (model.GetSymbolInfo(call).Symbol is not IMethodSymbol method || !ReachesOutside(method))
                    continue;
                var givesNothing = method.ReturnsVoid && call is InvocationExpressionSyntax;
                var holder = call.Ancestors()
                    .First(node => node is not (ConditionalAccessExpressionSyntax or AwaitExpressionSyntax));
                if (holder is ExpressionStatementSyntax)
                    edits.Surround(holder, "{ segstep_harm(); ", " }");
                else if (holder is ArrowExpressionClauseSyntax arrow && givesNothing)
                    edits.AsBlock(arrow, "segstep_harm(); ", "");
                else if (holder is LambdaExpressionSyntax lambda && givesNothing)
                    edits.Surround(lambda.Body, "{ segstep_harm(); ", "; }");
                else if (!givesNothing && holder == call.Parent)
                    edits.Surround(call, "(segstep_harm() ? throw null : ", ")");
            }
            guarded = edits.In(guarded);
        }
        return guarded;
    }

    static bool ReachesOutside(IMethodSymbol method)
    {
        var type = method.ContainingType.ToDisplayString();
        if (method.IsExtern && method.Locations.Any(place => place.IsInSource))
            return true;
        if (type == "System.IO.StreamWriter")
            return method is { MethodKind: MethodKind.Constructor, Parameters: [{ Name: "path" }, ..] };
        var onlyReads = Regex.IsMatch(method.Name, "^(Read|OpenRead|OpenText|Exists|Get|Enumerate)");
        return type.StartsWith("System.Net.", StringComparison.Ordinal)
            || (
                !onlyReads
                && Regex.IsMatch(
                    type,
                    @"^System\.(IO\.(File|Directory)(Info|Stream|SystemInfo)?|Diagnostics\.Process)$"
                )
            );
    }
}

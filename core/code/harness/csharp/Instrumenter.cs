// Makes a copy of the code in which each statement reports its line and the variables that have a value there.
using System.Collections.Generic;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace SegstepHarness;

internal sealed class Instrumenter(SemanticModel model, IMethodSymbol function, Edits edits)
{
    public static CSharpCompilation Instrumented(CSharpCompilation compilation)
    {
        var instrumented = compilation;
        foreach (var tree in compilation.SyntaxTrees)
        {
            var (edits, model) = (new Edits(tree), compilation.GetSemanticModel(tree));
            foreach (
                var body in tree.GetRoot()
                    .DescendantNodes()
                    .Where(node => node is BlockSyntax or ArrowExpressionClauseSyntax)
            )
            {
                var owner = body.Parent
                    is BaseMethodDeclarationSyntax
                        or AccessorDeclarationSyntax
                        or LocalFunctionStatementSyntax
                        or BasePropertyDeclarationSyntax
                    ? model.GetDeclaredSymbol(body.Parent)
                    : null;
                var function = owner as IMethodSymbol ?? (owner as IPropertySymbol)?.GetMethod;
                if (
                    function is { IsAsync: false, RefKind: RefKind.None }
                    && !body.DescendantNodes().OfType<YieldStatementSyntax>().Any()
                )
                    new Instrumenter(model, function, edits).AddToBody(body);
            }
            instrumented = edits.In(instrumented);
        }
        return instrumented;
    }

    bool BuildsValue =>
        function.MethodKind is MethodKind.Constructor or MethodKind.StaticConstructor or MethodKind.PropertySet;

    void AddToBody(SyntaxNode body)
    {
        var name = BuildsValue ? "" : function.AssociatedSymbol?.Name ?? function.Name;
        var opening = $"segstep_enter({Edits.Quoted(name)}, {Edits.Quoted(body.SyntaxTree.FilePath)}); try {{ ";
        const string Closing = " } finally { segstep_leave(); }";
        if (body is ArrowExpressionClauseSyntax { Expression: var value } arrow)
        {
            var (before, after) =
                function.ReturnsVoid || value is ThrowExpressionSyntax ? ("", "") : AroundResult(value);
            edits.AsBlock(arrow, opening + (BuildsValue ? "" : At(value) + "; ") + before, after + Closing);
            return;
        }
        var block = (BlockSyntax)body;
        edits.Insert(block.OpenBraceToken.Span.End, opening);
        if (!BuildsValue)
            AddTo(block);
        var reachesEnd =
            !BuildsValue && block.Statements.Count > 0 && model.AnalyzeControlFlow(block)!.EndPointIsReachable;
        var atEnd = reachesEnd
            ? Report(
                0,
                model.AnalyzeDataFlow(block.Statements.Last())!.DefinitelyAssignedOnExit,
                block.CloseBraceToken.SpanStart
            ) + ';'
            : "";
        edits.Insert(block.CloseBraceToken.SpanStart, atEnd + Closing);
    }

    (string Before, string After) AroundResult(ExpressionSyntax value)
    {
        var type = function.ReturnType.ToDisplayString(SymbolDisplayFormat.FullyQualifiedFormat);
        var report = Report(
            0,
            model.AnalyzeDataFlow(value)!.DefinitelyAssignedOnExit,
            value.SpanStart,
            CanBeShown(function.ReturnType) ? "segstep_result" : ""
        );
        return ($"{type} segstep_result = ", $"{report}; return segstep_result;");
    }

    void AddTo(StatementSyntax statement, string first = "")
    {
        var needsBraces =
            statement is ReturnStatementSyntax
            || statement.Parent is not (BlockSyntax or SwitchSectionSyntax or LabeledStatementSyntax);
        var isSilent =
            statement
            is BlockSyntax
                or LocalFunctionStatementSyntax
                or LabeledStatementSyntax
                or TryStatementSyntax
                or DoStatementSyntax;
        var isWrapped = needsBraces && (statement is not BlockSyntax || first != "");
        edits.Insert(statement.SpanStart, (isWrapped ? "{ " : "") + first + (isSilent ? "" : At(statement) + "; "));
        var condition =
            (statement as WhileStatementSyntax)?.Condition
            ?? (statement as ForStatementSyntax)?.Condition
            ?? (statement as DoStatementSyntax)?.Condition;
        if (condition != null && !model.GetConstantValue(condition).HasValue)
            edits.Surround(condition, At(condition) + " && (", ")");
        if (statement is ReturnStatementSyntax { Expression: { } value } result)
        {
            var (before, after) = AroundResult(value);
            edits.Replace(result.ReturnKeyword.Span, before);
            edits.Insert(statement.Span.End, after);
        }
        if (statement is not LocalFunctionStatementSyntax)
        {
            var within = statement.DescendantNodes(node =>
                node == statement || node is not (StatementSyntax or ExpressionSyntax)
            );
            foreach (var inner in within.OfType<StatementSyntax>())
                AddTo(inner, statement is CommonForEachStatementSyntax ? At(statement) + "; " : "");
        }
        if (isWrapped)
            edits.Insert(statement.Span.End, " }");
    }

    string At(SyntaxNode node) =>
        Report(
            node.GetLocation().GetLineSpan().StartLinePosition.Line + 1,
            model.AnalyzeDataFlow(node).DefinitelyAssignedOnEntry,
            node.SpanStart
        );

    static bool CanBeShown(ITypeSymbol? type) =>
        type is { IsRefLikeType: false, TypeKind: not (TypeKind.Pointer or TypeKind.FunctionPointer) };

    // A local function may not touch all the variables around it, so it shows its own.
    string Report(int line, IEnumerable<ISymbol> assigned, int position, string result = "")
    {
        var visible = assigned
            .Where(each =>
                function.Equals(each.ContainingSymbol, SymbolEqualityComparer.Default) && !each.IsImplicitlyDeclared
            )
            .Where(each => CanBeShown((each as ILocalSymbol)?.Type ?? (each as IParameterSymbol)?.Type))
            .Where(each =>
                each is IParameterSymbol
                || (
                    each.Locations[0].SourceSpan.Start < position
                    && model.LookupSymbols(position, name: each.Name).Contains(each)
                )
            );
        var variables = visible
            .OrderBy(each => each.Locations[0].SourceSpan.Start)
            .Select(each => $", \"{each.Name}\", @{each.Name}");
        var hasObject =
            !function.IsStatic
            && function.MethodKind != MethodKind.LocalFunction
            && CanBeShown(function.ContainingType);
        return $"segstep_at({line}{(hasObject ? ", \"this\", this" : "")}{string.Concat(variables)}{(result != "" ? ", \"return\", " + result : "")})";
    }
}

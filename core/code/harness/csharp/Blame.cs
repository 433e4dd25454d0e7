// In a copy with switches, says which of the edited forms keep it from compiling. See core/mend/switched_copy.cpp.
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace SegstepHarness;

internal static class Blame
{
    static RefusalException Naming(IEnumerable<object> switches) =>
        new(string.Concat(switches.Select(each => $"an error in {each}\n")));

    // Each is parsed alone, since one error of syntax leads to others.
    public static RefusalException? ForSyntax(IEnumerable<SyntaxTree> trees)
    {
        var forms = trees
            .Where(tree => tree.GetRoot().ContainsDiagnostics)
            .SelectMany(tree =>
                Regex.Matches(tree.ToString(), @"(segstep_on\(\d+\)) \? \((?!\n)(.*?)\) : \n", RegexOptions.Singleline)
            );
        var blamed = forms
            .Where(form => SyntaxFactory.ParseExpression(form.Groups[2].Value).ContainsDiagnostics)
            .ToList();
        return blamed.Count > 0 ? Naming(blamed.Select(form => form.Groups[1])) : null;
    }

    public static RefusalException? ForTypes(CSharpCompilation compilation, IEnumerable<Diagnostic> errors)
    {
        var places = errors
            .Where(error => error.Location.IsInSource)
            .Select(error => error.Location.SourceTree!.GetRoot().FindNode(error.Location.SourceSpan));
        var byMember = places
            .GroupBy(node =>
                node.FirstAncestorOrSelf<MemberDeclarationSyntax>(each =>
                    each is not (BaseTypeDeclarationSyntax or BaseNamespaceDeclarationSyntax)
                )
            )
            .Where(group => group.Key != null && SwitchesIn(group.Key).Any())
            .ToList();
        if (byMember.Count == 0)
            return null;
        List<ConditionalExpressionSyntax> blamed = [];
        foreach (var group in byMember)
        {
            var model = compilation.GetSemanticModel(group.Key!.SyntaxTree);
            var forms = SwitchesIn(group.Key).Where(IsForm).ToList();
            // A form of a wider type may do where it stands. But with `var` it would change the variable for all forms.
            var inVar = forms.Where(form => form.FirstAncestorOrSelf<VariableDeclarationSyntax>()?.Type.IsVar == true);
            var found = group
                .SelectMany(node =>
                    node.AncestorsAndSelf()
                        .Select(each => each.Parent)
                        .OfType<ConditionalExpressionSyntax>()
                        .Where(form => IsSwitch(form) && IsForm(form) && form.WhenTrue.Span.Contains(node.Span))
                )
                .ToList();
            found.AddRange(inVar.Where(form => !Converts(model, form.WhenTrue, OriginalOf(form))));
            found.AddRange(
                forms.Where(form =>
                    !Converts(model, form.WhenTrue, OriginalOf(form))
                    && !Converts(model, OriginalOf(form), form.WhenTrue)
                )
            );
            var statements = group
                .Select(node =>
                    node.AncestorsAndSelf().First(each => each is StatementSyntax or MemberDeclarationSyntax)
                )
                .Distinct();
            foreach (var statement in found.Count > 0 ? [] : statements)
            {
                var own = SwitchesIn(statement)
                    .Where(each =>
                        each.Ancestors().First(node => node is StatementSyntax or MemberDeclarationSyntax) == statement
                    )
                    .ToList();
                var wider = own.Where(form => IsForm(form) && !Converts(model, form.WhenTrue, OriginalOf(form)))
                    .ToList();
                var widest = wider
                    .Where(form => wider.All(other => Converts(model, other.WhenTrue, form.WhenTrue)))
                    .ToList();
                found.AddRange(
                    widest.Count > 0 ? widest
                    : wider.Count > 0 ? wider
                    : own
                );
            }
            blamed.AddRange(found);
        }
        return Naming(blamed.Distinct().Select(form => form.Condition));
    }

    static bool IsSwitch(SyntaxNode node) =>
        node
            is ConditionalExpressionSyntax
            {
                Condition: InvocationExpressionSyntax
                {
                    Expression: IdentifierNameSyntax { Identifier.Text: "segstep_on" }
                }
            };

    static IEnumerable<ConditionalExpressionSyntax> SwitchesIn(SyntaxNode node) =>
        node.DescendantNodes().Where(IsSwitch).Cast<ConditionalExpressionSyntax>();

    // The other switches are of groups of forms.
    static bool IsForm(ConditionalExpressionSyntax choice) => !choice.WhenTrue.ChildNodes().Any(IsSwitch);

    static ExpressionSyntax OriginalOf(ExpressionSyntax choice) =>
        IsSwitch(choice) ? OriginalOf(((ConditionalExpressionSyntax)choice).WhenFalse) : choice;

    static bool Converts(SemanticModel model, ExpressionSyntax value, ExpressionSyntax other) =>
        model.GetTypeInfo(value).Type is not { } from
        || model.GetTypeInfo(other).Type is not { } to
        || model.Compilation.HasImplicitConversion(from, to);
}

// Writes an object for which no constructor runs, since that of a window or a game would need its engine.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Operations;

namespace SegstepHarness;

internal sealed class HollowObject(
    SemanticModel model,
    INamedTypeSymbol owner,
    string textAsWritten,
    Func<ITypeSymbol, string> spelled
)
{
    /// <summary>It is given the fields that the method reads, if each has one constant value. Otherwise there is none.</summary>
    public string For(IMethodSymbol method)
    {
        var settings = UsesOfObject(method, [])
            .Distinct()
            .Select(each => each is IFieldSymbol field ? SettingOf(field) : null)
            .ToList();
        return settings.Contains(null) ? "" : $"segstep_hollow<{spelled(owner)}>({string.Join(", ", settings)})";
    }

    IEnumerable<ISymbol?> UsesOfObject(IMethodSymbol method, HashSet<IMethodSymbol> seen)
    {
        if (!seen.Add(method))
            return [];
        if (
            method.DeclaringSyntaxReferences is not [var declaration]
            || declaration.SyntaxTree != model.SyntaxTree
            || method.IsAbstract
        )
            return [null];
        return model
            .GetOperation(declaration.GetSyntax())
            .Descendants()
            .OfType<IInstanceReferenceOperation>()
            .Where(use => use.ReferenceKind == InstanceReferenceKind.ContainingTypeInstance)
            .SelectMany(use =>
                use.Parent is IInvocationOperation call
                    ? UsesOfObject(call.TargetMethod, seen)
                    : [(use.Parent as IFieldReferenceOperation)?.Field]
            );
    }

    string? SettingOf(IFieldSymbol field)
    {
        if (field.DeclaringSyntaxReferences is not [var declaration] || declaration.SyntaxTree != model.SyntaxTree)
            return null;
        var value = (declaration.GetSyntax() as VariableDeclaratorSyntax)?.Initializer?.Value;
        var isSetOnce = Regex.Count(textAsWritten, $@"\b{field.Name}\s*([-+*/]?=(?!=)|\+\+|--)") == 1;
        var isOwn = owner.Equals(field.ContainingType, SymbolEqualityComparer.Default);
        return isSetOnce && isOwn && value != null && model.GetConstantValue(value).HasValue
            ? $"\"{field.Name}\", ({spelled(field.Type)}) ({value})"
            : null;
    }
}

// Describes the functions of the file, and how a value of each type that they take is written. See ../README.md.
using System;
using System.Collections.Generic;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace SegstepHarness;

internal sealed class Survey(Project project)
{
    const int Deepest = 4;
    readonly SemanticModel model = project.Compilation.GetSemanticModel(project.Compilation.SyntaxTrees[0]);
    readonly List<object?> types = [];
    readonly Dictionary<(string Spelling, int Depth), int> numbersOfTypes = []; // in the scope that is in hand
    INamedTypeSymbol owner = null!;
    int outside; // a position beside the owner's outermost class, from which names are spelled

    public object Describe()
    {
        List<object> functions = [];
        var scopes = Project.ScopesIn(model.SyntaxTree);
        foreach (var scope in scopes)
        {
            owner = model.GetDeclaredSymbol(scope)!;
            outside = scope.AncestorsAndSelf().OfType<TypeDeclarationSyntax>().Last().SpanStart;
            numbersOfTypes.Clear();
            foreach (var method in owner.IsGenericType ? [] : scope.Members.OfType<MethodDeclarationSyntax>())
            {
                if ((method.Body ?? (SyntaxNode?)method.ExpressionBody) is { } body)
                    functions.Add(Described(method, body, scopes.IndexOf(scope)));
            }
        }
        return new
        {
            functions,
            types,
            gaps = project.Gaps,
            stand_in = project.UsesStandIn ? "Unity" : "",
        };
    }

    object Described(MethodDeclarationSyntax declaration, SyntaxNode body, int scope)
    {
        var method = model.GetDeclaredSymbol(declaration)!;
        if (method.Arity == 1)
            method = method.Construct(model.Compilation.GetSpecialType(SpecialType.System_Double));
        var hasOwnConstructor =
            owner.InstanceConstructors.Any(each => !each.IsImplicitlyDeclared) || project.Gaps.Count > 0;
        var isLoose = owner.Name == "TopLevel";
        var name = (isLoose ? "" : Spelled(owner) + '.') + method.Name;
        var parameters = method.Parameters.Select(each =>
            Part(
                each.Name,
                each.Type,
                0,
                each.RefKind switch
                {
                    RefKind.Out => "out ",
                    RefKind.Ref => "ref ",
                    _ => "",
                },
                each.IsOptional
            )
        );
        return new
        {
            name,
            scope,
            line = declaration.Identifier.GetLocation().GetLineSpan().StartLinePosition.Line + 1,
            is_member = !method.IsStatic,
            hollow_object = hasOwnConstructor && !method.IsStatic && !owner.IsAbstract
                ? new HollowObject(model, owner, project.TextAsWritten, Spelled).For(method)
                : "",
            gives_nothing = method.ReturnsVoid,
            parameters = (method.IsStatic ? parameters : parameters.Prepend(Part("this", owner, 0))).ToList(),
            mentions = body.DescendantTokens()
                .Where(token => token.IsKind(SyntaxKind.IdentifierToken))
                .Select(token => token.Text)
                .Distinct(),
        };
    }

    string Spelled(ITypeSymbol type) =>
        type.WithNullableAnnotation(NullableAnnotation.None).ToMinimalDisplayString(model, outside);

    object Part(string name, ITypeSymbol type, int depth, string before = "", bool is_optional = false) =>
        new
        {
            name,
            type = NumberOf(type, depth),
            before,
            is_optional,
        };

    int NumberOf(ITypeSymbol type, int depth)
    {
        if (numbersOfTypes.TryGetValue((Spelled(type), depth), out var number))
            return number;
        var described = DescribedType(type, depth);
        types.Add(described);
        return numbersOfTypes[(Spelled(type), depth)] = types.Count - 1;
    }

    static string NothingOf(ITypeSymbol type, string spelling) =>
        type.SpecialType == SpecialType.System_String ? "\"\""
        : type.IsReferenceType ? "null"
        : $"default({spelling})";

    object DescribedType(ITypeSymbol type, int depth)
    {
        var spelling = Spelled(type);
        var nothing = NothingOf(type, spelling);
        if (type.SpecialType == SpecialType.System_Boolean)
            return new
            {
                kind = "truth",
                spelling,
                nothing = "false",
            };
        if (type.SpecialType is >= SpecialType.System_Int16 and <= SpecialType.System_Double)
            return new
            {
                kind = "number",
                spelling,
                nothing = "0",
            };
        if (depth > Deepest || type.SpecialType == SpecialType.System_String)
            return new
            {
                kind = "other",
                spelling,
                nothing,
            };
        if (ItemOf(type) is { } item)
        {
            var (items, isArray) = (Spelled(item), type is IArrayTypeSymbol || type.IsRefLikeType);
            var made = isArray ? items + "[]" : $"System.Collections.Generic.List<{items}>";
            var empty = isArray ? $"new {items}[COUNT]" : $"new {made}()";
            var filling = isArray ? "NAME[i] = ITEM;" : "NAME.Add(ITEM);";
            return new
            {
                kind = "list",
                spelling,
                nothing,
                item = NumberOf(item, depth + 1),
                opening = $"new {made} {{",
                closing = "}",
                empty,
                filling,
                is_reference = true,
            };
        }
        if (type.IsAbstract && depth == 0)
        {
            var kinds = model
                .Compilation.GetSymbolsWithName(_ => true, SymbolFilter.Type)
                .OfType<INamedTypeSymbol>()
                .Where(each =>
                    each is { IsAbstract: false, IsStatic: false, IsGenericType: false }
                    && model.Compilation.HasImplicitConversion(each, type)
                );
            return new
            {
                kind = "other",
                spelling,
                nothing,
                kinds = kinds
                    .OrderBy(each => each.Name, StringComparer.Ordinal)
                    .Select(each => NumberOf(each, 0))
                    .ToList(),
            };
        }
        if (type is not INamedTypeSymbol { TypeKind: TypeKind.Class or TypeKind.Struct, IsAbstract: false } record)
            return new
            {
                kind = "other",
                spelling,
                nothing,
            };
        if (record.IsTupleType)
        {
            var parts = record
                .TupleElements.Select(each =>
                    Part(each.IsExplicitlyNamedTupleElement ? each.Name : "", each.Type, depth + 1)
                )
                .ToList();
            return new
            {
                kind = "record",
                spelling,
                nothing,
                ways = new[]
                {
                    new
                    {
                        opening = "(",
                        separator = ", ",
                        closing = ")",
                        parts,
                    },
                },
            };
        }
        var constructors = record
            .InstanceConstructors.Where(each =>
                IsUsable(each) && each.Parameters.All(parameter => parameter.RefKind is RefKind.None or RefKind.In)
            )
            .OrderBy(each => each.Parameters.Length)
            .ToList();
        var ways = constructors
            .Where(each =>
                each.Parameters.Length > 0 && !each.Parameters.Any(parameter => Spelled(parameter.Type) == spelling)
            )
            .Select(each =>
                (object)
                    new
                    {
                        opening = $"new {spelling}(",
                        separator = ", ",
                        closing = ")",
                        parts = each
                            .Parameters.Select(parameter => Part(parameter.Name, parameter.Type, depth + 1))
                            .ToList(),
                    }
            )
            .ToList();
        if (constructors.Count == 0)
            return new
            {
                kind = "other",
                spelling,
                nothing,
            };
        var bare =
            $"new {spelling}({string.Join(", ", constructors[0].Parameters.Select(each => NothingOf(each.Type, Spelled(each.Type))))})";
        var members = SettableMembersOf(record)
            .Select(each => Part(each.Name, each.Type, depth + 1, each.Name + " = "))
            .ToList();
        if (members.Count > 0)
            ways.Add(
                new
                {
                    opening = bare.Replace("()", "") + " { ",
                    separator = ", ",
                    closing = " }",
                    parts = members,
                    sets_members = true,
                }
            );
        return new
        {
            kind = "record",
            spelling,
            nothing,
            empty = bare,
            ways,
            is_reference = record.IsReferenceType,
        };
    }

    bool IsUsable(ISymbol member) => model.Compilation.IsSymbolAccessibleWithin(member, owner);

    static ITypeSymbol? ItemOf(ITypeSymbol type) =>
        type switch
        {
            IArrayTypeSymbol { Rank: 1, ElementType: not IArrayTypeSymbol } array => array.ElementType,
            INamedTypeSymbol
            {
                TypeArguments: [var item],
                Name: "List"
                    or "IList"
                    or "IReadOnlyList"
                    or "ICollection"
                    or "IReadOnlyCollection"
                    or "IEnumerable"
                    or "Span"
                    or "ReadOnlySpan"
            } => item,
            _ => null,
        };

    // Only those that hold a value of their own. A box's Right may be set too, but that moves its Left.
    IEnumerable<(string Name, ITypeSymbol Type)> SettableMembersOf(INamedTypeSymbol type)
    {
        var inherited = type.BaseType is { } parent ? SettableMembersOf(parent) : [];
        var own = type.GetMembers()
            .OfType<IFieldSymbol>()
            .Where(field => !field.IsStatic)
            .Where(field =>
                field.AssociatedSymbol is IPropertySymbol property
                    ? property.SetMethod is { } setter && IsUsable(setter)
                    : !field.IsReadOnly && IsUsable(field) && !field.IsImplicitlyDeclared
            );
        return inherited.Concat(own.Select(field => ((field.AssociatedSymbol ?? field).Name, field.Type)));
    }
}

// Finds the other files of a project by what they declare.
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace SegstepHarness;

internal sealed class Neighbours(string path)
{
    const int MostFilesRead = 5000,
        MostFilesTaken = 150,
        MostHeirs = 6;
    const string Declaration =
        @"\b(?:class|struct|record|enum|interface)\s+(?!class\b|struct\b)(\w+)|(\w+)\s*(?:<[\w, ]+>)?\(\s*this\s";
    readonly HashSet<string> taken = [],
        basesSought = [];
    ILookup<string, string>? filesByName;

    /// <summary>Gives each file once. A name is that of a type, or of an extension method after a dot.</summary>
    public List<string> Declaring(IEnumerable<string> names)
    {
        List<string> found = [];
        foreach (var name in names.Distinct())
        {
            filesByName ??= FilesOfProject()
                .Take(MostFilesRead)
                .Order()
                .SelectMany(file =>
                    Regex
                        .Matches(File.ReadAllText(file), Declaration)
                        .Select(match => (file, Name: match.Groups[1].Value + match.Groups[2].Value))
                )
                .Distinct()
                .ToLookup(each => each.Name, each => each.file);
            // Loose files may each have a class of that name. Then only one that is named after it is meant.
            var files = filesByName[name.Split('.')[^1]].ToList();
            var areParts = files.All(file => Regex.IsMatch(File.ReadAllText(file), $@"\bpartial\s+(\w+\s+)+{name}\b"));
            if (files.Count > 1 && !areParts && !name.Contains('.'))
                files.RemoveAll(file => Path.GetFileNameWithoutExtension(file) != name);
            found.AddRange(
                files
                    .Take(areParts || name.Contains('.') ? MostFilesTaken : 1)
                    .Where(file => taken.Count < MostFilesTaken && taken.Add(file))
            );
        }
        return found;
    }

    /// <summary>Gives some of the files with a class that names one of these among its bases, each once.</summary>
    public List<string> Deriving(IEnumerable<string> names) =>
        names
            .Where(basesSought.Add)
            .SelectMany(name =>
                FilesOfProject()
                    .Take(MostFilesRead)
                    .Order()
                    .Where(file =>
                        Regex.IsMatch(
                            File.ReadAllText(file),
                            $@"\b(class|struct|record)\s+\w+(\([^)]*\))?\s*:[^{{;]*\b{name}\b"
                        )
                    )
                    .Take(MostHeirs)
            )
            .Where(taken.Add)
            .ToList();

    // A project is all that lies under its .csproj, or under Unity's Assets. Without one, it is the file's folder.
    IEnumerable<string> FilesOfProject()
    {
        var own = Directory.GetParent(path)!;
        var top = own;
        var quietly = new EnumerationOptions();
        while (top != null && top.Name != "Assets" && !top.EnumerateFiles("*.csproj", quietly).Any())
            top = top.Parent;
        quietly.RecurseSubdirectories = top != null;
        return Directory
            .EnumerateFiles((top ?? own).FullName, "*.cs", quietly)
            .Where(file =>
                File.Exists(file)
                && !Path.GetRelativePath((top ?? own).FullName, file)
                    .Split(Path.DirectorySeparatorChar)
                    .Any(part => part is "bin" or "obj")
            );
    }
}

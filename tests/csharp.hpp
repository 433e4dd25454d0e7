// Commands that compile and run a program of C# with no project.
#pragma once

#include <string>

namespace segstep::test {

inline const std::string finding_sdk =
    R"sh(sdk=$(dotnet --list-sdks | sed -n '$s/\(.*\) \[\(.*\)\]/\2\/\1/p'); export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1; )sh";

inline const std::string csharp_compiler =
    "{ " + finding_sdk +
    R"sh(csc() { dotnet exec "$sdk/Roslyn/bincore/csc.dll" -nologo $(printf -- '-r:%s\n' "$(ls -dv "$sdk"/../../packs/Microsoft.NETCore.App.Ref/* | tail -n 1)"/ref/*/*.dll) "$@"; }; } && csc)sh";
inline const std::string csharp_runner =
    "{ " + finding_sdk + R"sh(} && dotnet exec --runtimeconfig "$sdk/Roslyn/bincore/csc.runtimeconfig.json")sh";

}  // namespace segstep::test

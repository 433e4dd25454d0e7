// The real program in a real window, under Xvfb, worked with xdotool.
#include "tests/shell.hpp"

using namespace segstep::test;

namespace {

// With no window manager, keys arrive only after windowfocus. The title says when the window has caught up.
constexpr std::string_view preamble = R"sh(
set -e
await() { for try in $(seq 600); do xdotool search --onlyvisible --name "$1" >id 2>/dev/null && return; sleep 0.1; done; return 1; }
start() { segstep --size 1280x720 "$@" & pid=$!; trap 'kill -9 $pid 2>/dev/null || true' EXIT; await ' - segstep$'; xdotool windowfocus "$(cat id)"; }
to() { while [ $# -gt 0 ]; do xdotool mousemove --window "$(cat id)" "$1" "$2"; shift 2; done; }
)sh";

void in_xvfb(const Shell& shell, const std::string& script) {
    shell.write("script.sh", std::string(preamble) + script);
    shell.out("xvfb-run -a -s '-screen 0 1400x900x24 -noreset' sh script.sh");
}

}  // namespace

TEST_CASE("a loop drawn with the mouse closes, can be stepped back through, and survives a kill in mid-stroke") {
    const Shell shell;
    in_xvfb(shell, R"sh(
        start --lifetime inf
        to 100 300
        xdotool mousedown 1
        to 300 310 310 200 190 210 200 400
        await 'recording - step 3/3 - 1 loops'
        kill -9 $pid
        wait $pid || true
        xdotool mouseup 1
        start state/segstep/recording-*.segstep --step 3
        xdotool key Left
        await 'step 2/3 - 1 loops'
        xdotool key t ctrl+q
        wait $pid
    )sh");
    CHECK(shell.read("config/segstep/preferences") == Containing{"light-theme true"});
}

TEST_CASE("--screenshot saves a frame of the size asked for") {
    const Shell shell;
    in_xvfb(shell, "segstep examples/trail.csv --step 27 --size 1024x768 --screenshot out.png");
    const std::string png = shell.read("out.png");
    CHECK(png.substr(12, 12) == std::string("IHDR\0\0\4\0\0\0\3\0", 12));
    CHECK(png.size() > 60'000);  // a blank frame compresses to half of this
}

TEST_CASE("no display, a missing file and a step that is not there are each one message") {
    const Shell shell;
    CHECK(shell.refusal("segstep") == Containing{"no display"});
    CHECK(shell.refusal("segstep absent.csv") == Containing{"absent.csv"});
    CHECK(shell.refusal("segstep examples/trail.csv --step 87") == Containing{"no step 87"});
}

// The real program in a real window, under Xvfb, worked with xdotool.
#include <algorithm>

#include "tests/png.hpp"
#include "tests/shell.hpp"

using namespace segstep::test;

namespace {

// With no window manager, keys arrive only after windowfocus. The title says when the window has caught up.
// Windows joins the moves of the pointer that come between two frames.
constexpr std::string_view preamble = R"sh(
set -e
await() { for try in $(seq 600); do xdotool search --onlyvisible --name "$1" >id 2>/dev/null && return; sleep 0.1; done; return 1; }
start() { segstep --size 1280x720 "$@" & pid=$!; trap 'kill -9 $pid 2>/dev/null || true' EXIT; await ' - segstep$'; xdotool windowfocus "$(cat id)"; }
to() { while [ $# -gt 0 ]; do xdotool mousemove --window "$(cat id)" "$1" "$2" ${SEGSTEP_EXE:+sleep 0.3}; shift 2; done; }
)sh";

void in_xvfb(const Shell& shell, const std::string& script) {
    shell.write("script.sh", std::string(preamble) + script);
    if (is_under_wine()) std::ignore = shell.run("wineserver --kill; wineserver --wait");  // it keeps to its display
    shell.out("xvfb-run -a -s '-screen 0 1400x900x24 -noreset -fbdir .' sh script.sh");
}

constexpr std::string_view line1_bgr = "\x4c\xd0\xf5";

int count_of(std::string_view pixel, std::string_view pixels) {
    int count = 0;
    for (auto at = pixels.find(pixel); at != std::string_view::npos; at = pixels.find(pixel, at + 1)) ++count;
    return count;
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
    const Png picture(shell.folder() / "out.png");
    CHECK(std::pair(picture.width, picture.height) == std::pair(1024, 768));
    CHECK(std::ranges::count(picture.pixels, 0xf5d04c) > 50);
}

TEST_CASE("after the text size changes, a frame with less in it than before is still drawn") {
    const Shell shell;
    // Xvfb keeps its pixels in a file. A frame is on the screen once the next one has set the title.
    in_xvfb(shell, R"sh(
        start examples/trail.csv --step 61
        xdotool key ctrl+equal Home
        await 'step 1/'
        xdotool key Right
        await 'step 2/'
        cp Xvfb_screen0 screen
    )sh");
    CHECK(count_of(line1_bgr, shell.read("screen")) > 50);
}

TEST_CASE("no display, a missing file and a step that is not there are each one message") {
    const Shell shell;
    CHECK(shell.refusal("segstep") == Containing{"no display"});
    CHECK(shell.refusal("segstep absent.csv") == Containing{"absent.csv"});
    CHECK(shell.refusal("segstep examples/trail.csv --step 87") == Containing{"no step 87"});
}

TEST_CASE("shortcuts work on every keyboard layout") {
    const Shell shell;
    // Keys are pressed by their place: 25 is the one after Q on an American keyboard. On a French one W and Q lie
    // lower.
    in_xvfb(shell, R"sh(
        scale() { for try in $(seq 300); do grep -qx "text-scale $1" config/segstep/preferences && return; sleep 0.1; done; return 1; }
        try() {
            setxkbmap "$1"
            start examples/trail.csv --method slope
            xdotool key "$2"; await 'step 61/'
            xdotool key "ctrl+$3"; scale 1.1
            xdotool key "ctrl+$4"; scale 1
            xdotool key "ctrl+$5"; wait $pid
        }
        xdotool mousemove 1 1 key shift
        try us 25 21 19 24
        [ -z "$SEGSTEP_EXE" ] || exit 0  # Wine has its own few layouts
        try il 25 21 19 24
        try gr 25 21 19 24
        try bg 25 shift+12 19 24
        try ch 25 shift+10 19 24
        try jp 25 shift+47 19 24
        try fr 52 shift+21 19 38
    )sh");
}

TEST_CASE("the window keeps its size from one start to the next, whatever the display's dots an inch" *
          doctest::skip(is_under_wine())) {
    const Shell shell;
    in_xvfb(shell, R"sh(
        xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: 90'
        for turn in 1 2; do
            segstep & pid=$!
            await ' - segstep$'
            xdotool getwindowgeometry "$(cat id)" | grep Geometry >size$turn
            xdotool windowfocus "$(cat id)" key t ctrl+q
            wait $pid
        done
    )sh");
    CHECK(shell.read("size1") == Containing{"1200x675"});
    CHECK(shell.read("size2") == shell.read("size1"));
}

TEST_CASE("started from the desktop on a bad file, the window opens") {
    CHECK(content_of(SEGSTEP_SOURCE_DIR "/packaging/segstep.desktop") == Containing{"Exec=segstep --keep-open"});
    const Shell shell;
    shell.write("bad.csv", "x,y\n1,2\n3,four\n");
    in_xvfb(shell, "segstep --keep-open bad.csv --size 1280x720 --screenshot out.png");
    const Png picture(shell.folder() / "out.png");
    CHECK((picture.at(3, 716) >> 16) > (picture.at(3, 716) & 0xff) + 16);  // the red of an error
}

TEST_CASE("presenting fills the screen, and leaving it gives the window its size back") {
    const Shell shell;
    in_xvfb(shell, R"sh(
        has_size() { for try in $(seq 300); do xdotool getwindowgeometry "$(cat id)" | grep -q "$1" && return; sleep 0.1; done; return 1; }
        start
        xdotool key F5; has_size 1400x900
        xdotool windowfocus "$(cat id)" key Next; await 'line 1/'
        xdotool key F5; has_size 1280x720
        xdotool windowfocus "$(cat id)" key t ctrl+q
        wait $pid
    )sh");
    CHECK(shell.read("config/segstep/preferences") == Containing{"window-width 1280"});
}

TEST_CASE("a desktop's own file dialog chooses the file, and the window's stands in where that fails" *
          doctest::skip(is_under_wine())) {
    const Shell shell;
    shell.write("zenity", "#!/bin/sh\necho \"$@\" >>asked\ntest -e broken && exit 255\necho examples/trail.csv\n");
    in_xvfb(shell, R"sh(
        chmod +x zenity
        export PATH="$PWD:$PATH" XDG_CURRENT_DESKTOP=GNOME
        start
        xdotool key ctrl+o; await '^trail.csv'
        touch broken
        xdotool key ctrl+o
        for try in $(seq 300); do test "$(wc -l <asked)" = 2 && break; sleep 0.1; done
        for try in $(seq 30); do
            xdotool key ctrl+a type "$PWD/examples/parcel.geojson"; xdotool key Return; sleep 0.5
            xdotool search --name '^parcel' >/dev/null && break
        done
        await '^parcel'
    )sh");
    CHECK(shell.read("asked") == Containing{"--file-selection"});
}

TEST_CASE("a log is followed as it grows, and a function is loaded again when it is saved") {
    const Shell shell;
    shell.write("row", R"({"a":[0,0,2,2],"b":[0,2,2,0],"hit":true})"
                       "\n");
    in_xvfb(shell, R"sh(
        cp row game.jsonl
        start game.jsonl
        cat row row >>game.jsonl; await '/3 '
        xdotool key ctrl+q; wait $pid
        start examples/trail.csv --code examples/bullet.py --step 1
        await '/150 '
        sed -i 's/gap_y \* wall_y/gap_y * wall_x/' examples/bullet.py; await '/86 '
    )sh");
}

TEST_CASE("Windows' own file dialog opens a file, and its scale is followed" * doctest::skip(!is_under_wine())) {
    const Shell shell;
    in_xvfb(shell, R"sh(
        start examples/trail.csv
        xdotool key ctrl+o; await '^Open$'
        xdotool windowfocus "$(cat id)" sleep 1 type parcel.geojson; xdotool key Return
        await '^parcel'
        kill -9 $pid
        dots() { wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f; wineserver --kill; }
        dots 102
        segstep & await ' - segstep$' && xdotool getwindowgeometry "$(cat id)" >size
        dots 96
    )sh");
    CHECK(shell.read("size") == Containing{"1360x765"});
}

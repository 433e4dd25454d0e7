#include "tests/png.hpp"
#include "tests/shell.hpp"

using namespace segstep::test;

TEST_CASE("render draws a step as SVG or PNG with no display") {
    const Shell shell;
    shell.out("cp examples/trail.csv 'a&b.csv' && segstep render 'a&b.csv' --step 27 -o step.svg");
    CHECK(shell.read("step.svg") == Containing{">xi, yi</text>"});
    CHECK(shell.read("step.svg") == Containing{"<title>a&amp;b.csv"});
    shell.out("segstep render examples/trail.csv --zoom --light --size 512x256 -o step.png");
    const Png picture(shell.folder() / "step.png");
    CHECK(std::pair(picture.width, picture.height) == std::pair(512, 256));
    CHECK(shell.run("segstep render examples/trail.csv --step 87 -o step.svg").status == 2);
}

TEST_CASE("a PNG has each segment in its colour and its place") {
    const Shell shell;
    shell.write("pair.wkt", "MULTILINESTRING ((-10 0, 10 0), (0 -10, 0 10))");
    shell.out("segstep render pair.wkt --zoom --size 400x400 -o pair.png");
    const Png picture(shell.folder() / "pair.png");
    CHECK(picture.at(130, 180) == 0xf5d04c);
    CHECK(picture.at(200, 130) == 0x4cd0ee);
    CHECK(picture.at(200, 250) == 0x4cd0ee);
    CHECK(picture.at(133, 243) == 0x12151b);
}

TEST_CASE("a panel gives the step's number, sentence and run") {
    const Shell shell;
    const std::string svg = shell.out("segstep render examples/trail.csv --step 27 --panel -o -");
    for (const char* part : {R"(width="1280" height="720")", "Step 27 of 86", "they cross at", "m1 = "})
        CHECK(svg == Containing{part});
}

TEST_CASE("a GIF has a frame for each step, and each is that step's picture") {
    const Shell shell;
    const std::string render = "segstep render examples/trail.csv --panel --size 640x360 ";
    shell.out(render + "--step 25 --to 27 -o steps.gif && " + render + "--step 27 -o last.png");
    const std::string file = shell.read("steps.gif");
    int *delays = nullptr, width = 0, height = 0, frames = 0, channels = 0;
    using Owned = std::unique_ptr<void, void (*)(void*)>;
    stbi_uc* pixels =
        stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()), &delays,
                                  &width, &height, &frames, &channels, 4);
    const Owned owned[] = {{pixels, stbi_image_free}, {delays, stbi_image_free}};
    REQUIRE(std::tuple(width, height, frames) == std::tuple(640, 360, 3));
    CHECK(delays[2] > delays[0]);

    const Png last(shell.folder() / "last.png");
    const auto unlike_last = [&](std::size_t frame) {
        int count = 0;
        for (std::size_t i = 0; i < last.pixels.size(); ++i) {
            const int green = pixels[(frame * last.pixels.size() + i) * 4 + 1];
            count += std::abs(green - static_cast<int>(last.pixels[i] >> 8 & 0xff)) > 48 ? 1 : 0;
        }
        return count;
    };
    CHECK(unlike_last(2) == 0);
    CHECK(unlike_last(1) > 100);
    CHECK(shell.refusal(render + "--step 5 --to 4 -o a.gif") == Containing{"must not come before"});
    CHECK(shell.refusal(render + "--to 4 -o a.png") == Containing{"--to is for"});
}

TEST_CASE("share fills the page, or says how to get one") {
    const Shell shell;
    const std::string share =
        "SEGSTEP_PAGE=" + shell_word(SEGSTEP_SOURCE_DIR "/app/page/page.html") + " segstep share ";
    shell.out(share + "examples/trail.csv --step 27 -o a.html");
    CHECK(shell.read("a.html") == Containing{"<title>trail.csv - step 27/86"});
    CHECK(shell.out("SEGSTEP_PAGE=a.html segstep share examples/parcel.geojson -o -") ==
          shell.out(share + "examples/parcel.geojson -o -"));
    CHECK(shell.refusal(share + "examples/trail.csv --step 87 -o a.html") == Containing{"no step 87"});
    CHECK(shell.refusal(share + "examples/trail.csv -o examples/parcel.geojson") == Containing{".html"});
    CHECK(shell.refusal("segstep check a.html") == Containing{"open it by itself in a browser"});
    if (is_under_wine()) return;  // a copy of the script that stands for it would still find the page
    CHECK(shell.refusal("mkdir bin && cp \"$(command -v segstep)\" bin && SEGSTEP_PAGE= bin/segstep share "
                        "examples/trail.csv -o b.html") == Containing{"./run web"});
}

TEST_CASE("neither a page nor a picture holds the command that --exec ran" * doctest::skip(is_under_wine())) {
    const Shell shell;
    const std::string words = " $PWD/examples/trail.csv --exec 'TOKEN=abc; while read -r pair; do echo 0; done' -o -";
    const std::string page =
        shell.out("SEGSTEP_PAGE=" + shell_word(SEGSTEP_SOURCE_DIR "/app/page/page.html") + " segstep share" + words +
                  " | sed -n 's/.*data-packing=\"[0-9]*\">\\([^<]*\\).*/\\1/p' | base64 -d");
    CHECK(page == Containing{"answers of your program"});
    for (const std::string& output : {page, shell.out("segstep render --panel" + words)}) {
        CHECK(output.find("TOKEN") == std::string::npos);
        CHECK(output.find("examples/") == std::string::npos);
    }
}

// Coordinates as people have them, and what they mean.
#pragma once

#include <string>
#include <vector>

#include "segstep/geometry.hpp"

namespace segstep::test {

struct TypedText {
    std::string text;
    SegmentIndex segments;
    std::string crossings;  // seg1,seg2,relation; for each
    bool as_ring = false;
};

inline std::vector<TypedText> typed_texts() {
    return {
        {"wall(b2Vec2(0, 0), b2Vec2(10, 10));\nprobe(b2Vec2(8, 4), b2Vec2(13, 15));\n", 2, ""},
        {"var p1 = new Point3d(5d, 100000d, 0d);\nvar p2 = new Point3d(5d, -100000d, 0d);\nvar p3 = new "
         "Point3d(-100000d, 5d, 0d);\nvar p4 = new Point3d(100000d, 5d, 0d);\n",
         2, "1,2,cross;"},
        {"put(new Segment(new Point(0, 0), new Point(140, 130)));\nput(new Segment(new Point(30, 60), new Point(50, "
         "65)));\nput(new Segment(new Point(10, 70), new Point(50, 90)));\nput(new Segment(new Point(20, 80), new "
         "Point(130, 80)));\n",
         4, "1,4,cross;3,4,cross;"},
        {"[(-3, 15), (8, -5), (28, 0), (36, 1), (23, 28), (23, 28)]\n", 4, ""},
        {"box = parse_path('M0.0 0.0 L27.84765625 0.0 L0.0 242.6669922 L27.84765625 242.6669922 z')\n", 4,
         "2,4,cross;"},
        {"let ring = [[[0,0], [3,-1], [1,2], [4,1], [0,0]]];\n", 4, "2,4,cross;"},
        {"x1,y1,x2,y2\n0,0,140,130\n30,60,50,65\n10,70,50,90\n20,80,130,80\n", 4, "1,4,cross;3,4,cross;"},
        {"-95.0535 37.7461\n-95.0573 37.7393\n-95.0572 37.7388\n-95.0574 37.7384\n-95.0577 37.7382\n-95.0584 37.7367\n",
         6, "2,6,cross;4,6,cross;", true},
        {" id | geom\n----+------\n  7 | "
         "0103000020E61000000100000005000000000000000000000000000000000000000000000000001040000000000000084000000000000"
         "0104000000000000000000000000000000000000000000000084000000000000000000000000000000000\n(1 row)\n",
         4, "1,3,cross;"},
    };
}

struct TypedPlace {
    std::string text;
    Point point;
};

inline std::vector<TypedPlace> typed_places() {
    return {
        {"TopologyException: found non-noded intersection between LINESTRING ( 0 0, 10 10 ) and LINESTRING ( 0 10, 10 "
         "0 ) [ (5.0, 5.0, NaN) ]",
         {5, 5}},
        {"side location conflict [ (8.5, -47.25, 0.0) ]", {8.5, -47.25}},
        {"segment 1 of ring 0 of polygon 0 intersects segment 3 of ring 1 of polygon 0 at 5, 5", {5, 5}},
        {"ERROR:  Self-intersection at or near point 8.5 -47.25\nCONTEXT:  PL/pgSQL function tidy(geometry) line 3 at "
         "RETURN",
         {8.5, -47.25}},
    };
}

}  // namespace segstep::test

// rustc examples/exec/adapter.rs && segstep hunt --exec ./adapter
fn main() {
    for line in std::io::stdin().lines() {
        let n: Vec<f64> = line.unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
        match meet([n[0], n[1]], [n[2], n[3]], [n[4], n[5]], [n[6], n[7]]) {
            Some([x, y]) => println!("1 {x} {y}"),
            None => println!("0"),
        }
    }
}

// Your function here. This one gives its point as y, x.
fn meet(a: [f64; 2], b: [f64; 2], c: [f64; 2], d: [f64; 2]) -> Option<[f64; 2]> {
    let (r, s, q) = ([b[0] - a[0], b[1] - a[1]], [d[0] - c[0], d[1] - c[1]], [c[0] - a[0], c[1] - a[1]]);
    let cross = |v: [f64; 2], w: [f64; 2]| v[0] * w[1] - v[1] * w[0];
    let (t, u) = (cross(q, s) / cross(r, s), cross(q, r) / cross(r, s));
    ((0.0..=1.0).contains(&t) && (0.0..=1.0).contains(&u)).then(|| [a[1] + t * r[1], a[0] + t * r[0]])
}

// segstep hunt --exec 'java examples/exec/Adapter.java'
import java.awt.geom.Line2D;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;

class Adapter {
    public static void main(String[] args) {
        new BufferedReader(new InputStreamReader(System.in)).lines().forEach(line -> {
            double[] n = Arrays.stream(line.split(" ")).mapToDouble(Double::parseDouble).toArray();
            boolean hit = Line2D.linesIntersect(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7]);  // your function here
            System.out.println(hit ? 1 : 0);
        });
    }
}

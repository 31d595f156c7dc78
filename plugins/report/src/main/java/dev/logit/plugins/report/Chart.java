package dev.logit.plugins.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/** A plot under construction. Its marks are placed in hundredths of each axis, so text keeps its size at any width. */
final class Chart {
    /** What a mark stands for, which fixes its colour. The names are classes of the style sheet. */
    enum Ink {
        MODEL,
        POSITIVE,
        NEGATIVE,
        GUIDE,
        CUT
    }

    /** How a mark is drawn. */
    enum Shape {
        LINE,
        DASHES,
        AREA,
        DOT
    }

    record Point(double x, double y) {}

    record Box(double left, double right, double bottom, double top) {}

    record Path(String style, String outline) {}

    record Key(String style, String label) {}

    /**
     * A dot or an upright line.
     *
     * @param follows whether the threshold slider moves it
     * @param hidden whether it has no place at this threshold
     */
    record Marker(String style, String x, String y, boolean follows, boolean hidden) {}

    final String id;
    final String title;
    final String caption;
    final Axis x;
    final Axis y;
    final List<Path> paths = new ArrayList<>();
    final List<Marker> dots = new ArrayList<>();
    final List<Marker> rules = new ArrayList<>();
    final List<Key> legend = new ArrayList<>();

    Chart(String id, String title, String caption, Axis x, Axis y) {
        this.id = id;
        this.title = title;
        this.caption = caption;
        this.x = x;
        this.y = y;
    }

    /** A function sampled evenly over a range. */
    static List<Point> sample(double from, double to, int steps, DoubleFunction<Point> function) {
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> function.apply(from + (to - from) * step / steps))
                .toList();
    }

    /** At most so many items, evenly spread, with the first and the last. */
    static <T> List<T> thin(List<T> items, int most) {
        return items.size() <= most
                ? items
                : IntStream.range(0, most)
                        .mapToObj(index -> items.get((int) ((items.size() - 1L) * index / (most - 1))))
                        .toList();
    }

    /** Marks with an empty label stay out of the legend. */
    Chart line(Ink ink, String label, List<Point> points) {
        paths.add(new Path(key(Shape.LINE, ink, label), outline(points)));
        return this;
    }

    Chart dashes(Ink ink, String label, List<Point> points) {
        paths.add(new Path(key(Shape.DASHES, ink, label), outline(points)));
        return this;
    }

    Chart boxes(Ink ink, String label, List<Box> boxes) {
        String outline = boxes.stream()
                .filter(box -> box.top() > box.bottom())
                .map(box -> "M" + x.across(box.left()) + " " + y.down(box.bottom()) + "V" + y.down(box.top()) + "H"
                        + x.across(box.right()) + "V" + y.down(box.bottom()) + "Z")
                .collect(joining());
        paths.add(new Path(key(Shape.AREA, ink, label), outline));
        return this;
    }

    Chart dots(Ink ink, String label, List<Point> points) {
        String style = key(Shape.DOT, ink, label);
        points.forEach(point -> dots.add(
                new Marker(style, x.across(point.x()), y.down(point.y()), ink == Ink.CUT, Double.isNaN(point.y()))));
        return this;
    }

    /** An upright line. */
    Chart rule(Ink ink, String label, double value) {
        rules.add(new Marker(key(Shape.DASHES, ink, label), x.across(value), "0", ink == Ink.CUT, false));
        return this;
    }

    private String key(Shape shape, Ink ink, String label) {
        String style = (shape + " " + ink).toLowerCase(Locale.ROOT);
        if (!label.isEmpty()) {
            legend.add(new Key(style, label));
        }
        return style;
    }

    private String outline(List<Point> points) {
        return points.stream()
                .map(point -> x.across(point.x()) + " " + y.down(point.y()))
                .collect(joining("L", points.isEmpty() ? "" : "M", ""));
    }
}

package dev.logit.adapters.cli;

/** The few ways in which text stands out. */
enum Style {
    PLAIN(0),
    BOLD(1),
    RED(31),
    YELLOW(33);

    private final int code;

    Style(int code) {
        this.code = code;
    }

    String paint(String text, boolean colour) {
        return colour && this != PLAIN ? "\033[" + code + "m" + text + "\033[0m" : text;
    }
}

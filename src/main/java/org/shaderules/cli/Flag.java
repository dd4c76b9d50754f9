package org.shaderules.cli;

import java.util.List;

/**
 * An option of a command.
 *
 * @param names without dashes
 * @param value what help calls its value, with bars between fixed choices; empty for a switch
 */
record Flag(List<String> names, String value, boolean repeats, String help) {
    static final Flag HELP = toggle("help", "show this help").or("h");

    static Flag toggle(String name, String help) {
        return new Flag(List.of(name), "", false, help);
    }

    static Flag single(String name, String value, String help) {
        return new Flag(List.of(name), value, false, help);
    }

    static Flag repeated(String name, String value, String help) {
        return new Flag(List.of(name), value, true, help);
    }

    /** The same flag with a one-letter name too. */
    Flag or(String letter) {
        return new Flag(List.of(letter, name()), value, repeats, help);
    }

    String name() {
        return names.getLast();
    }

    List<String> spellings() {
        return names.stream().map(Flag::spell).toList();
    }

    static String spell(String name) {
        return (name.length() == 1 ? "-" : "--") + name;
    }

    @Override
    public String toString() {
        return spell(name());
    }
}

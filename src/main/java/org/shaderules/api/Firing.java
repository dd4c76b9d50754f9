package org.shaderules.api;

import java.util.function.Supplier;

/** One firing of a rule, as a {@linkplain Settings#withListener listener} hears of it. */
public final class Firing {
    private final String rule;
    private final int edit;
    private final Place place;
    private final Supplier<String> text;

    Firing(String rule, int edit, Place place, Supplier<String> text) {
        this.rule = rule;
        this.edit = edit;
        this.place = place;
        this.text = text;
    }

    public String rule() {
        return rule;
    }

    /** Its number among the run's edits, from 1, as {@link Settings#withStopAfter} counts; 0 if the rule only reasons. */
    public int edit() {
        return edit;
    }

    /** What it fired on. */
    public Place place() {
        return place;
    }

    /** The whole shader after this firing; SPIR-V is disassembled. Call it only while the listener runs. */
    public String text() {
        return text.get();
    }
}

package org.shaderules.engine.sets;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Dialect;

/** What a set's files say, before the sets that they name are looked up. */
final class Draft {
    enum Relation {
        USES,
        EXTENDS,
        PIPELINE
    }

    /** A mention of another set. In a dialect's file or section, it holds for that dialect alone. */
    record Mention(Relation relation, String set, @Nullable Dialect dialect, RuleText file, int offset) {}

    String name;
    String summary = "";
    boolean once;
    final List<Mention> mentions = new ArrayList<>();
    final List<Item> items = new ArrayList<>();

    /** Named without their set, since a {@code name} directive may still follow. */
    final List<OptionSpec> options = new ArrayList<>();

    Draft(String name) {
        this.name = name;
    }
}

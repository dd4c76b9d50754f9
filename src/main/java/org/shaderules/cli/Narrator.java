package org.shaderules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.OptionalInt;
import org.shaderules.api.Firing;
import org.shaderules.api.Idle;
import org.shaderules.api.Result;
import org.shaderules.api.Settings;
import org.shaderules.api.Shaderules;

/** Tells what the rules do to one file. What it has gathered is worth showing even if the rewrite then fails. */
final class Narrator {
    static final Flag REPORT = Flag.toggle("report", "show the firings per rule, and each veto");
    static final Flag EXPLAIN = Flag.toggle("explain", "show each firing and veto, and why other rules did not fire");
    static final Flag TRACE = Flag.toggle("trace", "show a diff for each edit");
    static final Flag STOP_AFTER = Flag.single("stop-after", "N", "write the shader as it stands after N edits");
    static final List<Flag> ALL = List.of(REPORT, EXPLAIN, TRACE, STOP_AFTER);

    /** What the flags ask for. */
    record Wishes(boolean report, boolean explain, boolean trace, OptionalInt stopAfter) {
        static Wishes of(Arguments arguments) {
            OptionalInt stopAfter = arguments
                    .value(STOP_AFTER)
                    .map(text -> OptionalInt.of(text.equals("0") ? 0 : Arguments.positive(STOP_AFTER.toString(), text)))
                    .orElse(OptionalInt.empty());
            return new Wishes(arguments.has(REPORT), arguments.has(EXPLAIN), arguments.has(TRACE), stopAfter);
        }
    }

    /** A set that never settles would otherwise fill the heap with its story. */
    private static final int LONGEST_STORY = 8 << 20;

    private final Wishes wishes;
    private final String name;
    private final StringBuilder story = new StringBuilder();
    private String lastText = "";
    private boolean cut;

    Narrator(Wishes wishes, String name) {
        this.wishes = wishes;
        this.name = name;
    }

    Result rewrite(Shaderules engine, byte[] shader, Settings settings) {
        Settings followed = settings;
        if (wishes.trace()) {
            lastText = engine.rewrite(name, shader, settings.withStopAfter(0)).outputText();
        }
        if (wishes.trace() || wishes.explain()) {
            followed = followed.withListener(this::fired);
        }
        if (wishes.stopAfter().isPresent()) {
            followed = followed.withStopAfter(wishes.stopAfter().getAsInt());
        }
        Result result = engine.rewrite(name, shader, followed);
        conclude(result);
        return result;
    }

    String story() {
        return story.toString();
    }

    private void fired(Firing firing) {
        if (story.length() > LONGEST_STORY) {
            story.append(cut ? "" : Messages.line(name, "note", "later firings are left out"));
            cut = true;
        } else if (wishes.explain() || firing.edit() > 0) {
            String kind = firing.edit() > 0 ? "edit " + firing.edit() : "fired";
            story.append(Messages.line(firing.place().toString(), kind, firing.rule()));
            if (wishes.trace() && firing.edit() > 0) {
                String text = firing.text();
                story.append(Diff.plain(name, lastText.getBytes(UTF_8), text.getBytes(UTF_8)));
                lastText = text;
            }
        }
    }

    private void conclude(Result result) {
        if (!result.skippedSets().isEmpty()) {
            story.append(
                    Messages.warning(name, "no rules for this format in " + String.join(", ", result.skippedSets())));
        }
        if (wishes.report()) {
            story.append(Messages.report(name, result));
        } else if (wishes.explain()) {
            story.append(Messages.vetoes(result));
        }
        // After a stop, a rule that has not fired may only not have come to it yet.
        if (wishes.explain() && wishes.stopAfter().isEmpty()) {
            for (Idle idle : result.idleRules()) {
                story.append(Messages.line(idle.place().position(), "never fired", idle.rule() + ": " + idle.reason()));
            }
        }
    }
}

package org.shaderules.api;

import org.jspecify.annotations.Nullable;

/** Everything that the library throws. The message is ready to show: {@code file:line:column: error: reason}. */
public abstract sealed class ShaderulesException extends RuntimeException
        permits UsageException, ShaderException, RuleException {
    private static final int WIDEST_EXCERPT = 160;

    private final Place place;
    private final String reason;

    ShaderulesException(Place place, String reason, @Nullable Throwable cause) {
        super(message(place, reason), cause);
        this.place = place;
        this.reason = reason;
    }

    public Place place() {
        return place;
    }

    /** What is wrong, without the place. */
    public String reason() {
        return reason;
    }

    private static String message(Place place, String reason) {
        String head = (place.file().isEmpty() ? "" : place.position() + ": ") + "error: ";
        if (place.detail().isBlank()) {
            return head + reason;
        }
        return place.line() == 0 ? head + reason + " (at " + place.detail() + ")" : head + reason + excerpt(place);
    }

    /** The line, cut to the part around the column, above a caret. A shader's control codes never reach a terminal. */
    private static String excerpt(Place place) {
        String line = place.detail().stripTrailing();
        int caret = Math.min(Math.max(place.column() - 1, 0), line.length());
        int from = caret < WIDEST_EXCERPT ? 0 : caret - WIDEST_EXCERPT / 2;
        String shown = line.substring(from, Math.min(line.length(), from + WIDEST_EXCERPT))
                .replaceAll("[\\p{Cc}&&[^\t]]", "?");
        String pointer = shown.substring(0, caret - from).replaceAll("[^\t]", " ") + "^";
        return "\n    " + shown + (place.column() > 0 ? "\n    " + pointer : "");
    }
}

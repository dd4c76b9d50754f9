package org.shaderules.compare.report;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;

/** Writes HTML and SVG. Text and attribute values are always escaped, so no caller can forget to. */
final class Markup {
    private final StringBuilder out = new StringBuilder();
    private final Deque<String> open = new ArrayDeque<>();

    /** The attributes are names and values in turn. */
    Markup open(String tag, Object... attributes) {
        out.append('<').append(tag);
        for (int i = 0; i < attributes.length; i += 2) {
            Object value = attributes[i + 1];
            out.append(' ').append(attributes[i]).append("=\"");
            text(value instanceof Double number ? String.format(Locale.ROOT, "%.1f", number) : value.toString());
            out.append('"');
        }
        out.append('>');
        open.push(tag);
        return this;
    }

    Markup close() {
        out.append("</").append(open.pop()).append('>');
        return this;
    }

    /** One line of text. */
    Markup text(String text) {
        out.append(Figures.visible(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;"));
        return this;
    }

    Markup element(String tag, String text, Object... attributes) {
        return open(tag, attributes).text(text).close();
    }

    @Override
    public String toString() {
        return out.toString();
    }
}

package org.shaderules.wgsl;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.SourceNode;

/**
 * Finds a module's declarations without parsing them, and orders them so that each comes after those it names. That lets
 * one pass parse, resolve and type a language whose declarations may stand in any order.
 */
final class Outline {
    /** The tokens of one module-scope declaration or directive. */
    static final class Entry {
        final int first;
        final int keyword;
        int end;

        @Nullable
        SourceNode node;
        /** The next token to look at for names; 0 until the ordering reaches this entry. */
        private int searched;

        private boolean ordered;

        private Entry(int first, int keyword) {
            this.first = first;
            this.keyword = keyword;
        }
    }

    private final Cursor cursor;
    private final List<Entry> entries = new FastList<>();
    private final Map<String, Entry> named = new HashMap<>();

    Outline(Cursor cursor) {
        this.cursor = cursor;
        for (int token = 0; cursor.kindAt(token) != Kind.END; token = entries.get(entries.size() - 1).end) {
            Entry entry = new Entry(token, afterAttributes(token));
            entry.end = endOf(entry);
            entries.add(entry);
            int name = nameOf(entry);
            if (name >= 0 && cursor.spelling(name).startsWith("__")) {
                throw cursor.fault(name, "a name cannot begin with two underscores");
            }
            if (name >= 0 && named.put(cursor.spelling(name), entry) != null) {
                throw cursor.fault(name, "'" + cursor.spelling(name) + "' is declared twice");
            }
        }
    }

    /** In the order of the text. */
    List<Entry> entries() {
        return entries;
    }

    boolean function(Entry entry) {
        return cursor.kindAt(entry.keyword) == Kind.FN;
    }

    private int afterAttributes(int first) {
        int token = first;
        while (cursor.kindAt(token) == Kind.AT && cursor.kindAt(token + 1) != Kind.END) {
            token = afterArguments(token + 2);
        }
        return token;
    }

    private int afterArguments(int first) {
        int token = first;
        int depth = 0;
        while (cursor.kindAt(token) != Kind.END
                && (depth > 0 || (token == first && cursor.kindAt(token) == Kind.OPEN_PAREN))) {
            Kind kind = cursor.kindAt(token++);
            depth += kind == Kind.OPEN_PAREN ? 1 : kind == Kind.CLOSE_PAREN ? -1 : 0;
        }
        return token;
    }

    /** A declaration that lacks its end stops before the next one, where the parser will say what is missing. */
    private int endOf(Entry entry) {
        int depth = 0;
        for (int token = entry.keyword; ; token++) {
            switch (cursor.kindAt(token)) {
                case OPEN_BRACE -> depth++;
                case CLOSE_BRACE -> {
                    if (--depth <= 0) {
                        return token + 1;
                    }
                }
                case SEMICOLON -> {
                    if (depth == 0) {
                        return token + 1;
                    }
                }
                case VAR, CONST, FN, STRUCT, ALIAS, OVERRIDE -> {
                    boolean local =
                            depth > 0 && (cursor.kindAt(token) == Kind.VAR || cursor.kindAt(token) == Kind.CONST);
                    if (token > entry.keyword && !local) {
                        return token;
                    }
                }
                case END -> {
                    return token;
                }
                default -> {}
            }
        }
    }

    private int nameOf(Entry entry) {
        int token = entry.keyword + 1;
        if (cursor.kindAt(token) == Kind.OPEN_TEMPLATE) {
            while (token < entry.end && cursor.kindAt(token - 1) != Kind.CLOSE_TEMPLATE) {
                token++;
            }
        }
        return switch (cursor.kindAt(entry.keyword)) {
            case VAR, CONST, FN, STRUCT, ALIAS, OVERRIDE -> cursor.kindAt(token) == Kind.NAME ? token : -1;
            default -> -1;
        };
    }

    /** Everything but the functions, which nothing else can name. */
    List<Entry> usedBeforeUsers() {
        List<Entry> order = new FastList<>(entries.size());
        Deque<Entry> path = new ArrayDeque<>();
        for (Entry root : entries) {
            if (!function(root) && !root.ordered) {
                path.push(root);
            }
            while (!path.isEmpty()) {
                Entry needed = nextNeeded(path.element());
                if (needed != null) {
                    path.push(needed);
                } else {
                    path.element().ordered = true;
                    order.add(path.pop());
                }
            }
        }
        return order;
    }

    private @Nullable Entry nextNeeded(Entry entry) {
        Kind keyword = cursor.kindAt(entry.keyword);
        if (keyword == Kind.ENABLE || keyword == Kind.REQUIRES || keyword == Kind.DIAGNOSTIC) {
            return null;
        }
        int own = nameOf(entry);
        for (int token = Math.max(entry.first, entry.searched); token < entry.end; token++) {
            if (cursor.kindAt(token) == Kind.AT) {
                token = ExpressionParser.takesWords(cursor.spelling(token + 1))
                        ? afterArguments(token + 2) - 1
                        : token + 1;
            } else if (token != own && isUse(token)) {
                Entry used = named.get(cursor.spelling(token));
                if (used != null && !used.ordered && !function(used)) {
                    if (used == entry || used.searched > 0) {
                        throw cursor.fault(token, "'" + cursor.spelling(token) + "' depends on itself");
                    }
                    entry.searched = token + 1;
                    return used;
                }
            }
        }
        return null;
    }

    private boolean isUse(int token) {
        return cursor.kindAt(token) == Kind.NAME
                && cursor.kindAt(token + 1) != Kind.COLON
                && (token == 0 || cursor.kindAt(token - 1) != Kind.DOT);
    }
}

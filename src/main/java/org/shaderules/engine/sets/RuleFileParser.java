package org.shaderules.engine.sets;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.engine.sets.Draft.Mention;
import org.shaderules.engine.sets.Draft.Relation;
import org.shaderules.engine.sets.Item.Kind;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.NearNames;

/** Reads a rule file's directives, and cuts the rest into items. What is inside an item is for Drools to parse. */
final class RuleFileParser {
    private static final List<String> KEYWORDS = List.of(
            "rule",
            "query",
            "declare",
            "function",
            "import",
            "for",
            "stratum",
            "summary",
            "name",
            "option",
            "uses",
            "extends",
            "pipeline",
            "once");

    private final RuleText file;
    private final String code;
    private final Draft draft;
    private Stratum stratum;
    private @Nullable Dialect dialect;

    private RuleFileParser(RuleText file, Draft draft) {
        this.file = file;
        this.code = file.code();
        this.draft = draft;
        String[] folders = file.path().split("/", -1);
        String fileName = folders[folders.length - 1];
        int dot = fileName.indexOf('.');
        stratum = Stratum.named(dot < 0 ? fileName : fileName.substring(0, dot)).orElse(Stratum.REWRITE);
        for (Dialect candidate : Dialect.values()) {
            if (Arrays.asList(folders).contains(candidate.key())) {
                dialect = candidate;
            }
        }
    }

    static void parse(RuleText file, Draft into) {
        RuleFileParser parser = new RuleFileParser(file, into);
        int at = Words.skipSpace(parser.code, 0);
        while (at < parser.code.length()) {
            at = Words.skipSpace(parser.code, parser.topLevel(at));
        }
    }

    /** Reads what starts here, and returns where it ends. */
    private int topLevel(int start) {
        int afterKeyword = Words.end(code, start);
        String keyword = code.substring(start, Math.max(afterKeyword, start + 1));
        return switch (keyword) {
            case "rule" -> item(Kind.RULE, nameAfter(afterKeyword), start, pastEnd(start, keyword));
            case "query" -> item(Kind.QUERY, nameAfter(afterKeyword), start, pastEnd(start, keyword));
            case "declare" -> declaration(start, afterKeyword);
            case "function" -> function(start);
            case "import" -> item(Kind.IMPORT, "", start, file.endOfLine(start));
            case "package", "global", "dialect" ->
                throw file.fault(start, "leave out the " + keyword + " line: the engine supplies it");
            default -> directive(keyword, start, afterKeyword);
        };
    }

    private int item(Kind kind, String name, int start, int end) {
        draft.items.add(new Item(kind, name, stratum, dialect, file, start, end));
        return end;
    }

    private String nameAfter(int keywordEnd) {
        int start = Words.skipSpace(code, keywordEnd);
        String name = code.startsWith("\"", start)
                ? file.text().substring(start + 1, code.indexOf('"', start + 1))
                : code.substring(start, Words.end(code, start));
        if (name.isBlank() || name.equals("when") || name.contains("\\")) {
            throw file.fault(keywordEnd, "expected a name in quotes here, with no backslash in it");
        }
        return name;
    }

    private int declaration(int start, int afterKeyword) {
        String first = nameAfter(afterKeyword);
        String name = first.equals("enum") ? nameAfter(Words.end(code, Words.skipSpace(code, afterKeyword))) : first;
        return item(Kind.DECLARE, name, start, pastEnd(start, "declare"));
    }

    private int function(int start) {
        int parameters = code.indexOf('(', start);
        int body = parameters < 0 ? -1 : code.indexOf('{', parameters);
        int end = body < 0 ? -1 : Words.pastBrackets(code, body);
        if (end < 0) {
            throw file.fault(start, "expected function TYPE NAME(PARAMETERS) { ... }, with its closing brace");
        }
        String head = code.substring(start, parameters).strip().replace('\t', ' ');
        return item(Kind.FUNCTION, head.substring(head.lastIndexOf(' ') + 1), start, end);
    }

    /** The closing {@code end} is the last word on its line, and not a member or the end of an assignment. */
    private int pastEnd(int start, String keyword) {
        int end = Words.find(code, "end", start);
        while (end >= 0 && !closes(end)) {
            end = Words.find(code, "end", end + 1);
        }
        int nextRule = code.indexOf("\nrule ", start);
        if (end < 0 || (nextRule >= 0 && nextRule < end)) {
            throw file.fault(start, "this " + keyword + " has no `end`");
        }
        return end + "end".length();
    }

    private boolean closes(int end) {
        return code.substring(end + "end".length(), file.endOfLine(end)).isBlank() && code.charAt(end - 1) != '.';
    }

    private int directive(String keyword, int start, int afterKeyword) {
        if (!KEYWORDS.contains(keyword)) {
            String advice = keyword.equals("#") ? "; a comment starts with //" : NearNames.hint(keyword, KEYWORDS);
            throw file.fault(start, "expected a rule or a directive, not '" + keyword + "'" + advice);
        }
        int lineEnd = file.endOfLine(start);
        int end = start + code.substring(start, lineEnd).stripTrailing().length();
        end -= code.charAt(end - 1) == ';' ? 1 : 0;
        int at = Math.min(Words.skipSpace(code, afterKeyword), end);
        String value = file.text().substring(at, end).strip();
        if (value.isEmpty() != keyword.equals("once")) {
            throw file.fault(at, value.isEmpty() ? "expected a value after " + keyword : "once takes no value");
        }
        switch (keyword) {
            case "for" -> dialect = dialectNamed(value, at);
            case "stratum" -> stratum = stratumNamed(value, at);
            case "summary" -> draft.summary = unquoted(value);
            case "name" -> draft.name = unquoted(value);
            case "once" -> draft.once = true;
            case "option" -> option(at, end);
            case "uses" -> mention(Relation.USES, value, at);
            case "extends" -> mention(Relation.EXTENDS, value, at);
            default -> mention(Relation.PIPELINE, value, at);
        }
        return lineEnd;
    }

    private @Nullable Dialect dialectNamed(String key, int at) {
        for (Dialect candidate : Dialect.values()) {
            if (candidate.key().equals(key)) {
                return candidate;
            }
        }
        if (key.equals("both")) {
            return null;
        }
        throw file.fault(at, "unknown dialect '" + key + "'; write spirv, source (GLSL and WGSL) or both");
    }

    private Stratum stratumNamed(String key, int at) {
        Stratum named = Stratum.named(key).orElse(null);
        if (named == null) {
            List<String> keys =
                    Arrays.stream(Stratum.values()).map(Stratum::key).toList();
            throw file.fault(at, NearNames.unknown("stratum", key, keys));
        }
        return named;
    }

    private void mention(Relation relation, String sets, int at) {
        for (String set : sets.split(",", -1)) {
            draft.mentions.add(new Mention(relation, unquoted(set.strip()), dialect, file, at));
        }
    }

    /** Reads {@code TYPE NAME = DEFAULT "description"}. */
    private void option(int start, int end) {
        String line = code.substring(start, end).stripTrailing();
        int typeEnd = Words.end(line, 0);
        int equals = line.indexOf('=');
        int description = line.endsWith("\"") ? line.lastIndexOf('"', line.length() - 2) : -1;
        if (equals < 0
                || description < equals
                || line.substring(equals + 1, description).isBlank()) {
            throw file.fault(start, "expected option TYPE NAME = DEFAULT \"what it does\"");
        }
        String type = line.substring(0, typeEnd);
        if (!OptionSpec.TYPES.contains(type)) {
            throw file.fault(start, NearNames.unknown("option type", type, OptionSpec.TYPES));
        }
        String name = line.substring(typeEnd, equals).strip();
        if (name.isEmpty() || Words.end(name.replace('-', '_'), 0) < name.length()) {
            throw file.fault(start + typeEnd, "an option's name is made of letters, digits and hyphens");
        }
        for (OptionSpec earlier : draft.options) {
            if (earlier.name().equals(name)) {
                throw file.fault(start, "the option " + name + " is declared twice");
            }
        }
        String byDefault = file.text().substring(start + equals + 1, start + description);
        String meaning = file.text().substring(start + description, start + line.length());
        OptionSpec option = new OptionSpec(name, type, unquoted(byDefault.strip()), unquoted(meaning));
        if (option.with(option.byDefault()).isEmpty()) {
            throw file.fault(Words.skipSpace(code, start + equals + 1), option.refusal(option.byDefault()));
        }
        draft.options.add(option);
    }

    private static String unquoted(String value) {
        return value.length() > 1 && value.startsWith("\"") && value.endsWith("\"")
                ? value.substring(1, value.length() - 1).replace("\\\"", "\"").replace("\\\\", "\\")
                : value;
    }
}

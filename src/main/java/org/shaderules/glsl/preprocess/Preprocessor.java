package org.shaderules.glsl.preprocess;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.ir.Origin;
import org.shaderules.source.Tokens;

/** Reads a shader once, obeys its directives, and builds the configured text together with its tokens. */
public final class Preprocessor {
    /** Included bytes that count as one token, so that comments and skipped groups are not free. */
    private static final int BYTES_PER_TOKEN = 16;

    private final Configuration configuration;
    private final Limits limits;
    private final Words words;
    private final Macros macros;
    private final Predefined predefined;
    private final Expander expander;
    private final Conditionals conditionals;
    private final ConfiguredText text;

    private final IntArrayList expansion = new IntArrayList();
    private final Deque<Lexer> includers = new ArrayDeque<>();
    private final Set<String> included = new LinkedHashSet<>();
    private final Set<String> includedOnce = new HashSet<>();
    private Lexer lexer;
    private Numbering placeNumbering;
    private int placeOffset;
    private int useEnd;
    private String unwrittenDefines;
    private boolean resolved;

    private boolean fragile;
    private int precisionDoubtAt = -1;

    private Preprocessor(SourceFile input, Configuration configuration, Words words) {
        this.configuration = configuration;
        this.words = words;
        limits = configuration.limits();
        macros = new Macros(words);
        predefined = new Predefined(configuration, words);
        expander = new Expander(words, macros, limits, new AroundUse());
        conditionals = new Conditionals(words, macros, expander, this::definition, limits);
        lexer = open(input);
        lexer.continueComments(startsWithVersion());
        placeNumbering = lexer.numbering();
        text = new ConfiguredText(lexer.numbering());

        unwrittenDefines = macros.configure(configuration, input.lineEnd());
    }

    public static Preprocessed run(SourceFile input, Configuration configuration) {
        return new Preprocessor(input, configuration, new Words()).readAll();
    }

    /** Whether the text comes to exactly these words, {@link Kind#END} included. */
    static boolean yields(SourceFile input, Configuration configuration, Words words, IntArrayList expected) {
        return new Preprocessor(input, configuration, words).compareAll(expected);
    }

    /** The version decides how comments end, so those above it are given the benefit of the doubt. */
    private boolean startsWithVersion() {
        Lexer ahead = lexer.fork();
        ahead.continueComments(true);
        return ahead.next() == Kind.DIRECTIVE && ahead.nextOnLine() == Kind.VERSION;
    }

    private Preprocessed readAll() {
        Tokens tokens = new Tokens(Math.min(lexer.file().bytes().length / 5, 1 << 18));
        for (int word = next(); word != Kind.END; word = next()) {
            if (!unwrittenDefines.isEmpty()) {
                writeDefines(lexer.start());
            }
            int start = text.offsetOf(lexer.start());
            int end = text.offsetOf(lexer.at());
            if (macros.of(word) == null || !expand(word)) {
                tokens.add(word, start, end, words.spelling(word));
                continue;
            }
            for (int i = 0; i < expansion.size(); i++) {
                String spelling = words.spelling(expansion.get(i));
                expander.spend(spelling.length() / BYTES_PER_TOKEN);
                tokens.addExpanded(expansion.get(i), start, useEnd, spelling);
            }
        }
        byte[] configured = text.finish();
        tokens.add(Kind.END, configured.length, configured.length, "");
        tokens.finish(configured, configured.length, text::origin);
        return new Preprocessed(
                tokens,
                words,
                predefined.version(),
                predefined.vulkan(),
                List.copyOf(included),
                macros.everDefined(),
                resolved,
                fragile,
                precisionDoubtAt < 0 ? -1 : tokens.firstFrom(precisionDoubtAt));
    }

    private boolean compareAll(IntArrayList expected) {
        int at = 0;
        for (int word = next(); word != Kind.END; word = next()) {
            if (macros.of(word) != null && expand(word)) {
                for (int i = 0; i < expansion.size(); i++) {
                    if (expansion.get(i) != expected.get(at++)) {
                        return false;
                    }
                }
            } else if (word != expected.get(at++)) {
                return false;
            }
        }
        return expected.get(at) == Kind.END;
    }

    private boolean expand(int name) {
        notePlace();
        useEnd = text.offsetOf(lexer.at());
        expansion.clear();
        return expander.expandUse(name, expansion);
    }

    /** The next word of code, from whichever file holds it. */
    private int next() {
        while (true) {
            int word = lexer.next();
            if (word == Kind.DIRECTIVE) {
                directive();
            } else if (word != Kind.END) {
                if (!includers.isEmpty()) {
                    notePlace();
                    expander.spend(1);
                }
                return word;
            } else {
                conditionals.requireClosed(lexer);
                if (includers.isEmpty()) {
                    return word;
                }
                leaveInclude();
            }
        }
    }

    private void directive() {
        int lineStart = lexer.lineStart();
        int hash = lexer.start();
        notePlace();
        int name = lexer.nextOnLine();
        switch (name) {
            case Kind.IF, Kind.IFDEF, Kind.IFNDEF -> {
                if (conditionals.enter(lexer, name)) {
                    cutConditional(hash);
                } else {
                    writeDefines(lineStart);
                    precisionDoubtAt = conditionals.keptPrecision() ? text.offsetOf(hash) : precisionDoubtAt;
                }
            }
            case Kind.ELIF, Kind.ELSE, Kind.ENDIF -> {
                conditionals.leave(lexer, name);
                cutConditional(hash);
            }
            case Kind.INCLUDE -> include(lineStart);
            case Kind.VERSION -> version();
            case Kind.ERROR -> throw new Fault(place(), ("#error " + lexer.restOfLine()).strip());
            case Kind.PRAGMA -> pragma(lineStart);
            default -> {
                writeDefines(lineStart);
                keptDirective(name);
            }
        }
    }

    private void keptDirective(int name) {
        switch (name) {
            case Kind.DEFINE -> macros.define(lexer);
            case Kind.UNDEF -> macros.undefine(lexer);
            case Kind.EXTENSION -> extension();
            case Kind.LINE -> {
                line();
                return;
            }
            case Kind.NEWLINE, Kind.WARNING -> {}
            default -> throw lexer.fault("unknown directive " + words.describe(name));
        }
        lexer.skipLine();
    }

    /** The comment on the directive of the chosen group is about that group, and stays with it. */
    private void cutConditional(int hash) {
        int chosen = conditionals.chosenAt();
        int resumed = chosen < 0 ? lexer.at() : lexer.closingComment(chosen, lexer.at());
        text.stopAt(resumed < lexer.at() ? hash : lexer.beforeSpaces(hash));
        text.resumeAt(lexer.numbering(), resumed);
        resolved = true;
    }

    private void cutFrom(int lineStart) {
        text.stopAt(lineStart);
        text.resumeAt(lexer.numbering(), lexer.at());
        resolved = true;
    }

    private void version() {
        int word = lexer.nextOnLine();
        Numeral number = words.isNumber(word) ? Numeral.parse(words.spelling(word)) : null;
        if (number == null || number.integer() < 100 || number.integer() > 999) {
            throw lexer.fault("expected a version number such as 450, found " + words.describe(word));
        }
        String profile = words.spelling(lexer.nextOnLine());
        boolean es = number.integer() == 100 || profile.equals("es");
        predefined.state(new Version((int) number.integer(), es, profile.equals("compatibility")));
        lexer.skipLine();
        continueComments();
        writeDefines(lexer.at());
    }

    private void continueComments() {
        lexer.continueComments(predefined.version().continuesComments());
    }

    private void extension() {
        String name = words.spelling(lexer.nextOnLine());
        if (lexer.nextOnLine() == Kind.COLON
                && words.spelling(lexer.nextOnLine()).equals("require")) {
            predefined.require(name);
        }
    }

    private void pragma(int lineStart) {
        boolean once = lexer.nextOnLine() == Kind.ONCE;
        lexer.skipLine();
        if (once) {
            includedOnce.add(lexer.file().name());
        }
        if (once && !includers.isEmpty()) {
            cutFrom(lineStart);
        } else {
            writeDefines(lineStart);
        }
    }

    private void line() {
        Numbering before = lexer.numbering();
        Condition rest = conditionals.arithmetic(lexer);
        int line = rest.expression().number() + predefined.version().lineDirectiveShift();
        boolean named = words.isString(rest.peek());
        String name = named ? unquoted(rest.peek()) : before.name();
        int sourceString = named || rest.peek() == Kind.NEWLINE
                ? before.sourceString()
                : rest.expression().number();
        lexer.skipLine();
        lexer.renumber(new Numbering(before.file(), name, line - before.file().line(lexer.at()), sourceString));
        text.mark(lexer.numbering(), lexer.at());
    }

    private void include(int lineStart) {
        boolean angled = lexer.opensWith('<');
        String name = angled || lexer.opensWith('"') ? lexer.upTo(angled ? '>' : '"') : computedFileName();
        if (includers.size() >= limits.of(Limit.INCLUDE_DEPTH)) {
            throw limits.passed(Limit.INCLUDE_DEPTH, place());
        }
        SourceFile file;
        try {
            file = configuration.includes().open(name, lexer.file().name(), angled);
        } catch (IOException e) {
            throw new Fault(place(), "cannot include '" + name + "': " + e.getMessage());
        }
        included.add(file.name());
        Lexer rest = lexer.fork();
        if (rest.nextOnLine() != Kind.NEWLINE) {
            throw rest.fault("expected the end of the line after the file name");
        }
        if (lexer.restIsEmpty()) {
            lexer.skipLine();
        }
        cutFrom(lineStart);
        expander.spend(BYTES_PER_TOKEN);
        if (!includedOnce.contains(file.name())) {
            expander.spend(file.bytes().length / BYTES_PER_TOKEN);
            includers.push(lexer);
            lexer = open(file);
            continueComments();
            text.resumeAt(lexer.numbering(), lexer.at());
        }
    }

    private String computedFileName() {
        IntArrayList line = expander.expandLine(lexer);
        if (line.size() != 1 || !words.isString(line.get(0))) {
            throw new Fault(place(), "expected \"file\" or <file> after #include");
        }
        return unquoted(line.get(0));
    }

    private String unquoted(int string) {
        String spelling = words.spelling(string);
        return new String(spelling.substring(1, spelling.length() - 1).getBytes(ISO_8859_1), UTF_8);
    }

    private void leaveInclude() {
        text.stopAt(lexer.at());
        lexer = includers.pop();
        text.endLine(lexer.file().lineEnd());
        continueComments();
        text.resumeAt(lexer.numbering(), lexer.at());
    }

    private Lexer open(SourceFile file) {
        byte[] bytes = file.bytes();
        if (bytes.length >= 2 && ((bytes[0] & bytes[1] & 0xFE) == 0xFE || (bytes[0] == 0) != (bytes[1] == 0))) {
            throw new Fault(new Origin(file.name(), 0, 0, ""), "this is UTF-16 or binary; save the shader as UTF-8");
        }
        predefined.opened(file);
        return new Lexer(file, words);
    }

    /** Puts the configuration's macros into the text, unless an earlier run has. */
    private void writeDefines(int offset) {
        if (unwrittenDefines.isEmpty()) {
            return;
        }
        byte[] lines = unwrittenDefines.getBytes(UTF_8);
        byte[] file = lexer.file().bytes();
        unwrittenDefines = "";

        if (!Arrays.equals(lines, 0, lines.length, file, offset, Math.min(file.length, offset + lines.length))) {
            text.stopAt(offset);
            text.endLine(lexer.file().lineEnd());
            text.insert(lines);
            text.resumeAt(lexer.numbering(), offset);
        }
    }

    private int definition(int name) {
        if (!macros.isPredefined(name)) {
            return macros.of(name) == null ? Predefined.UNDEFINED : 1;
        }
        return switch (words.spelling(name)) {
            case "__LINE__" -> Math.max(0, placeNumbering.line(placeOffset));
            case "__FILE__" -> Math.max(0, placeNumbering.sourceString());
            default -> predefined.valueOf(words.spelling(name));
        };
    }

    private void notePlace() {
        placeNumbering = lexer.numbering();
        placeOffset = lexer.start();
    }

    private Origin place() {
        return placeNumbering.origin(placeOffset);
    }

    private final class AroundUse implements Expander.Surroundings {
        @Override
        public int next() {
            Numbering numbering = placeNumbering;
            int offset = placeOffset;
            int word = Preprocessor.this.next();
            useEnd = text.offsetOf(lexer.at());
            placeNumbering = numbering;
            placeOffset = offset;
            return word;
        }

        @Override
        public boolean opensNext() {
            boolean opens = lexer.opensNext();
            fragile |= lexer.touches('#');
            return opens;
        }

        @Override
        public int predefined(int name) {
            fragile |= words.spelling(name).equals("__LINE__");
            int value = definition(name);
            return value < 0 ? name : words.intern(Integer.toString(value));
        }

        @Override
        public Origin place() {
            return Preprocessor.this.place();
        }
    }
}

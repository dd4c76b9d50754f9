package org.shaderules.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.RuleSet;
import org.shaderules.ir.NearNames;

/**
 * A shader in a set's examples folder, {@code NAME.EXT}, beside what the set should make of it, {@code
 * NAME.expected.EXT}. The comments that open it may say {@code set: OPTION=VALUE}, {@code fires: RULE}, {@code never:
 * RULE}, each with commas between several, and {@code veto: PART OF A REASON}.
 */
public final class Example {
    /**
     * How an example fared.
     *
     * @param problems everything that is wrong, except a difference between the two texts
     * @param expected the expected file, with Unix line ends; empty if there is none
     * @param actual the output, likewise; equal to {@code expected} if there was none
     */
    public record Outcome(List<String> problems, String expected, String actual) {}

    static final String EXPECTED = ".expected.";
    private static final Pattern HEADER = Pattern.compile("(?://|;)+\\s*(set|fires|never|veto):(.*)");

    private final RuleSet set;
    private final Path input;
    private final Examples all;

    Example(RuleSet set, Path input, Examples all) {
        this.set = set;
        this.input = input;
        this.all = all;
    }

    public Path input() {
        return input;
    }

    public Path expected() {
        String name = input.getFileName().toString();
        int dot = name.lastIndexOf('.');
        return input.resolveSibling(name.substring(0, dot) + EXPECTED + name.substring(dot + 1));
    }

    /** Rewrites and verifies it, then checks its header's claims and that a second run changes nothing. */
    public Outcome run() {
        try {
            return Faults.translating(input.toString(), this::check);
        } catch (ShaderulesException e) {
            return new Outcome(List.of(String.valueOf(e.getMessage())), "", "");
        }
    }

    private Outcome check() throws IOException {
        byte[] shader = Files.readAllBytes(input);
        if (Format.of(input.toString()).orElseThrow() == Format.SPV) {
            throw new UsageException(
                    Place.inFile(input.toString()), "write SPIR-V examples as .spvasm, so that they diff");
        }
        String text = lines(shader);
        Shaderules engine = all.engine(claims(text, "set"), input);
        Result result = engine.rewrite(input.toString(), shader);
        List<String> problems = new ArrayList<>();
        if (!set.has(result.format().dialect())) {
            problems.add(set.name() + " has no rules for this format");
        }
        all.noteFirings(result);
        checkClaims(text, result, problems);
        if (!set.mayMatchAgain()) {
            Result again = engine.rewrite(input.toString(), result.output());
            if (!again.inputText().equals(again.outputText())) {
                problems.add("a second run changes the output, by "
                        + String.join(", ", again.firings().keySet()) + "; if that is meant, declare `once`");
            }
        }
        String expected = Files.exists(expected()) ? lines(Files.readAllBytes(expected())) : "";
        return new Outcome(problems, expected, lines(result.output()));
    }

    private void checkClaims(String text, Result result, List<String> problems) {
        List<String> rules = set.reachable().stream()
                .flatMap(each -> each.rules(result.format().dialect()).stream())
                .map(Item::name)
                .toList();
        for (String claim : List.of("fires", "never")) {
            for (String rule : claims(text, claim)) {
                if (!rules.contains(rule)) {
                    problems.add(NearNames.unknown("rule", rule, rules));
                } else if (result.firings().containsKey(rule) != claim.equals("fires")) {
                    problems.add(claim.equals("fires") ? rule + " did not fire" + why(rule, result) : rule + " fired");
                }
            }
        }
        List<String> reasons = result.vetoes().stream().map(Refusal::reason).toList();
        for (String part : claims(text, "veto")) {
            if (reasons.stream().noneMatch(reason -> reason.contains(part))) {
                problems.add("no veto says '" + part + "'; the reasons are " + reasons);
            }
        }
    }

    private static String why(String rule, Result result) {
        return result.idleRules().stream()
                .filter(idle -> idle.rule().equals(rule))
                .map(idle -> ": at " + idle.place().position() + ", " + idle.reason())
                .findFirst()
                .orElse("");
    }

    /** The header ends at the first line that is not blank, a comment or {@code #version}. */
    private static List<String> claims(String text, String key) {
        return text.replace("\uFEFF", "")
                .lines()
                .map(String::strip)
                .takeWhile(line -> line.isEmpty() || line.matches("(//|;|#\\s*version).*"))
                .map(HEADER::matcher)
                .filter(Matcher::matches)
                .filter(header -> header.group(1).equals(key))
                .flatMap(header -> Arrays.stream(header.group(2).split(key.equals("veto") ? "\n" : splitter(key), 0)))
                .map(String::strip)
                .filter(claim -> !claim.isEmpty())
                .toList();
    }

    /** An option's value may hold commas, so there only a comma before another {@code set.option=} divides. */
    private static String splitter(String key) {
        return key.equals("set") ? ",(?=\\s*[A-Za-z][\\w/-]*\\.[\\w-]+=)" : ",";
    }

    private static String lines(byte[] text) {
        return new String(text, UTF_8).replace("\r\n", "\n");
    }
}

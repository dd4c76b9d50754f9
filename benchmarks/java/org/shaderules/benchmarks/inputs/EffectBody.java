package org.shaderules.benchmarks.inputs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.shaderules.benchmarks.inputs.EffectShader.Function;
import org.shaderules.benchmarks.inputs.Spelling.Parameter;

/**
 * Writes one function body of vector arithmetic, samples, branches, loops and calls. Values that nothing has read yet
 * are read first, so that, as in written shaders, next to nothing is dead.
 */
final class EffectBody {
    /**
     * {@code $1} to {@code $4} are operands of that width and {@code $T} of the result's; {@code $V} is the result's
     * type, {@code $k} a number, {@code $p} a setting and {@code $s} a texture sample.
     */
    private static final Pattern HOLE = Pattern.compile("\\$[1-4TkpsV]");

    private static final List<String> ANY_WIDTH = List.of(
            "$T * $T",
            "($T + $T) * 0.5",
            "$T * $k + $T * $k",
            "($T - $k) * $p",
            "mix($T, $T, saturate($1))",
            "min($T, $T)",
            "max($T, $T)",
            "abs($T - $T * $k)",
            "saturate($T * $p)",
            "fract($T * $k)",
            "$T / (1.0 + abs($1))",
            "sqrt(abs($T))",
            "(1.0 - $T) * $1",
            "$T * (1.0 / 3.0)");
    private static final Map<Integer, List<String>> BY_WIDTH = Map.of(
            1,
                    List.of(
                            "dot($3, LUMA)",
                            "dot($2, $2)",
                            "length($2)",
                            "smoothstep(0.0, 1.0, $1)",
                            "exp(-abs($1) * $k)",
                            "sin($1 * PI)",
                            "clamp($1, 0.0, $k)",
                            "pow(abs($1) + 0.01, $k)",
                            "step($k, $1)"),
            2,
                    List.of(
                            "$2 + $V($k, -$k) * params.SourceSize.zw",
                            "floor($2 * params.SourceSize.xy) * 0.25",
                            "$V($1, $1)",
                            "$2 * 2.0 - 1.0"),
            3,
                    List.of(
                            "$s.rgb",
                            "$s.rgb * $1",
                            "TO_YIQ * $3",
                            "normalize(abs($3) + 0.1)",
                            "$V($1, $1, $1)",
                            "pow(abs($3) + 0.01, $V($k))",
                            "cross($3, LUMA)"),
            4, List.of("$s", "$s * $k", "$V($3, $1)", "$V($2, $2)"));

    // Sizes are estimated from the choices and not from the text, so that both spellings make the same choices.
    private static final int INSTRUCTIONS_PER_LINE = 3;
    private static final int INSTRUCTIONS_PER_OPERAND = 3;

    private static final int CALL_PERCENTAGE = 7;

    private record Value(String name, int width, boolean mutable) {}

    private final EffectShader shader;
    private final Vocabulary dice;
    private final Spelling spelling;
    private final int resultWidth;
    private final List<Value> visible = new ArrayList<>();
    private final List<Value> unread = new ArrayList<>();
    private final Map<String, Integer> names = new HashMap<>();
    private final StringBuilder text = new StringBuilder();
    private String lastRead = "";
    private int depth = 1;
    private int size;
    private int pasted;

    EffectBody(EffectShader shader, int resultWidth) {
        this.shader = shader;
        this.dice = shader.dice();
        this.spelling = shader.spelling();
        this.resultWidth = resultWidth;
    }

    /** About how many SPIR-V instructions the body has once every call in it is inlined. */
    int inlinedSize() {
        return size + pasted;
    }

    int size() {
        return size;
    }

    String text() {
        return text.toString();
    }

    Parameter parameter(boolean output) {
        Parameter parameter = new Parameter(freshName(), shader.width(), output);
        if (!output) {
            see(parameter.name(), parameter.width());
        }
        return parameter;
    }

    void see(String name, int width) {
        introduce(new Value(name, width, false));
    }

    void statements(int instructions, boolean earlyReturns) {
        int end = size + instructions;
        if (earlyReturns) {
            guard();
        }
        while (size < end) {
            int room = end - size;
            int roll = dice.below(100);
            if (roll < 10) {
                text.append("    ".repeat(depth))
                        .append("// ")
                        .append(dice.remark())
                        .append('\n');
            } else if (roll < 17 && room > 30 && depth < 4) {
                branch(Math.min(room / 3, 60), earlyReturns);
            } else if (roll < 20 && room > 50 && depth < 3) {
                loop(Math.min(room / 2, 90), earlyReturns);
            } else if (roll < 24 && earlyReturns) {
                guard();
            } else if (roll < 24 + CALL_PERCENTAGE && shader.hasFunctions()) {
                call(shader.callee());
            } else if (roll < 62 && recent().stream().anyMatch(Value::mutable)) {
                update(dice.among(recent().stream().filter(Value::mutable).toList()));
            } else {
                int width = unread.isEmpty() || dice.chance(0.4)
                        ? shader.width()
                        : unread.get(0).width();
                declare(width, dice.chance(0.25), expression(width, 1));
            }
        }
    }

    void call(Function callee) {
        List<Value> outputs = new ArrayList<>();
        String call = callText(callee, outputs);
        outputs.forEach(output -> line(spelling.either(
                spelling.type(output.width()) + " " + output.name() + ";",
                "var " + output.name() + ": " + spelling.type(output.width()) + ";")));
        declare(callee.width(), false, call);
        outputs.forEach(this::introduce);
    }

    void assign(Parameter output) {
        line(spelling.either("", "*") + output.name() + " = " + expression(output.width(), 0) + ";");
    }

    /** Ends with a statement that starts as given and reads everything still unread. */
    void finish(String start) {
        while (unread.size() > 3) {
            declare(
                    resultWidth,
                    false,
                    "(" + unreadValue() + " + " + unreadValue() + " + " + unreadValue() + ") * 0.3");
        }
        StringBuilder result = new StringBuilder(start + expression(resultWidth, 1));
        while (!unread.isEmpty()) {
            result.append(" + ").append(unreadValue());
        }
        line(result + ";");
    }

    private String unreadValue() {
        return converted(unread.remove(0), resultWidth);
    }

    private List<Value> recent() {
        return visible.subList(Math.max(0, visible.size() - 16), visible.size());
    }

    private void guard() {
        line("if (" + condition() + ") {");
        // What only an early result reads is still owed to the last one.
        List<Value> owed = List.copyOf(unread);
        line("    return " + operand(resultWidth, 0) + ";");
        unread.clear();
        unread.addAll(owed);
        line("}");
    }

    private void branch(int instructions, boolean earlyReturns) {
        Value target = accumulator();
        line("if (" + condition() + ") {");
        nested(target, instructions, earlyReturns && dice.chance(0.3));
        if (dice.chance(0.45)) {
            line(dice.chance(0.3) ? "} else if (" + condition() + ") {" : "} else {");
            nested(target, instructions / 2, false);
        }
        line("}");
        owe(target);
    }

    private void loop(int instructions, boolean earlyReturns) {
        Value total = accumulator();
        String counter = "ijk".substring(depth - 1, depth);
        line(spelling.countingLoop(counter, "TAPS") + " {");
        Value tap = new Value(
                dice.chance(0.5) ? "KERNEL[" + counter + "]" : spelling.type(1) + "(" + counter + ")", 1, false);
        introduce(tap);
        nested(total, instructions, earlyReturns && dice.chance(0.4));
        if (dice.chance(0.2)) {
            line("    if (" + condition() + ") { break; }");
        }
        line("}");
        visible.remove(tap);
        unread.remove(tap);
        owe(total);
    }

    private void nested(Value target, int instructions, boolean earlyReturns) {
        int outer = visible.size();
        depth++;
        statements(instructions, earlyReturns);
        List<Value> inner = visible.subList(outer, visible.size());
        unread.stream()
                .filter(inner::contains)
                .toList()
                .forEach(value -> line(target.name() + " += " + converted(value, target.width()) + " * 0.25;"));
        unread.removeAll(inner);
        inner.clear();
        depth--;
    }

    private void update(Value target) {
        if (target.width() > 1 && dice.chance(0.25)) {
            line(target.name() + "." + "xyzw".charAt(dice.below(target.width())) + " = " + expression(1, 0) + ";");
        } else {
            line(target.name() + dice.among(List.of(" += ", " *= ", " -= ")) + expression(target.width(), 0) + ";");
        }
        owe(target);
    }

    private Value accumulator() {
        int width = shader.width();
        return declare(width, true, operand(width, 0));
    }

    private Value declare(int width, boolean mutable, String value) {
        Value declared = new Value(freshName(), width, mutable);
        line(spelling.declaration(declared.name(), width, mutable, value));
        introduce(declared);
        return declared;
    }

    private String condition() {
        String test = operand(1, 0) + dice.among(List.of(" > ", " < ")) + (dice.chance(0.5) ? "0.4" : shader.setting());
        return dice.chance(0.2) ? test + dice.among(List.of(" && ", " || ")) + operand(1, 0) + " > 0.1" : test;
    }

    private String expression(int width, int nesting) {
        if (dice.chance(0.04)) {
            return spelling.choice(condition(), operand(width, 0), operand(width, 0));
        }
        String form = dice.among(dice.chance(0.55) ? ANY_WIDTH : BY_WIDTH.get(width));
        return HOLE.matcher(form)
                .replaceAll(hole -> Matcher.quoteReplacement(fill(hole.group().charAt(1), width, nesting)));
    }

    private String fill(char hole, int width, int nesting) {
        return switch (hole) {
            case 'k' -> dice.number();
            case 'p' -> shader.setting();
            case 'V' -> spelling.type(width);
            case 's' -> shader.sample(operand(2, nesting));
            case 'T' -> operand(width, nesting);
            default -> operand(hole - '0', nesting);
        };
    }

    private String operand(int width, int nesting) {
        if (nesting > 0 && dice.chance(0.3)) {
            if (shader.hasFunctions() && dice.below(100) < 2 * CALL_PERCENTAGE) {
                Function callee = shader.repeatedCallee();
                if (callee.parameters().stream().noneMatch(Parameter::output)) {
                    return converted(new Value(callText(callee, new ArrayList<>()), callee.width(), false), width);
                }
            }
            return "(" + expression(width, nesting - 1) + ")";
        }
        size += INSTRUCTIONS_PER_OPERAND;
        List<Value> pool = unread.size() > 4 || (!unread.isEmpty() && dice.chance(0.6)) ? unread : recent();
        List<Value> fitting = pool.stream()
                .filter(each -> each.width() == width && !each.name().equals(lastRead))
                .toList();
        Value value = dice.among(fitting.isEmpty() ? pool : fitting);
        unread.remove(value);
        lastRead = value.name();
        return converted(value, width);
    }

    private String callText(Function callee, List<Value> outputs) {
        shader.noteCalled(callee);
        pasted += callee.inlinedSize();
        size += 2 * callee.parameters().size();
        return callee.parameters().stream()
                .map(parameter -> {
                    if (!parameter.output()) {
                        return operand(parameter.width(), 0);
                    }
                    Value output = new Value(freshName(), parameter.width(), true);
                    outputs.add(output);
                    return spelling.either("", "&") + output.name();
                })
                .collect(Collectors.joining(", ", callee.name() + "(", ")"));
    }

    private String converted(Value value, int width) {
        if (value.width() == width) {
            return value.name();
        }
        if (value.width() == 1) {
            return spelling.type(width) + "(" + value.name() + ")";
        }
        return value.name() + "." + "xyzw".substring(0, value.width()).repeat(2).substring(0, width);
    }

    private void introduce(Value value) {
        visible.add(value);
        unread.add(value);
    }

    private void owe(Value value) {
        if (!unread.contains(value)) {
            unread.add(value);
        }
    }

    private String freshName() {
        String name = dice.variable();
        int use = names.merge(name, 1, Integer::sum);
        return use == 1 ? name : name + use;
    }

    private void line(String code) {
        size += INSTRUCTIONS_PER_LINE;
        text.append("    ".repeat(depth)).append(code).append('\n');
    }
}

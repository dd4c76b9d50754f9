package org.shaderules.generator;

import static org.shaderules.generator.Code.fixed;
import static org.shaderules.generator.Type.BOOL;
import static org.shaderules.generator.Type.INT;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.shaderules.generator.Scope.Function;
import org.shaderules.generator.Scope.Variable;

/** Writes the statements of one function. Every loop counts its trips in a variable that nothing else may write. */
final class Statements {
    private static final int MOST_TRIPS = 3;

    /** What the enclosing statements allow. */
    private record Context(int room, int loops, boolean mayBreak, boolean mayContinue) {
        Context deeper() {
            return new Context(room - 1, loops, mayBreak, mayContinue);
        }

        Context inLoop() {
            return new Context(room - 1, loops + 1, true, true);
        }

        Context inSwitch() {
            return new Context(room - 1, loops, true, mayContinue);
        }
    }

    private final Dice dice;
    private final Language language;
    private final Scope scope;
    private final Expressions expressions;
    private final Supplier<Code> exit;

    /** {@code exit} writes a statement that leaves the function. */
    Statements(Dice dice, Language language, Scope scope, Expressions expressions, Supplier<Code> exit) {
        this.dice = dice;
        this.language = language;
        this.scope = scope;
        this.expressions = expressions;
        this.exit = exit;
    }

    /** Statements in the current block, nested at most {@code room} deep. */
    Code body(int count, int room) {
        return sequence(count, new Context(room, 0, false, false));
    }

    /** The last statement of a function, which leaves it on every path. */
    Code ending() {
        return switch (dice.below(8)) {
            case 0 -> fixed("if ($0) {\n$1\n} else {\n$2\n}", condition(), exit.get(), exit.get());
            case 1 ->
                fixed(
                        "switch (#0 & 1) {\ncase 0: {\n$1\n}\ndefault: {\n$2\n}\n}",
                        expressions.of(INT, 1),
                        exit.get(),
                        exit.get());
            default -> exit.get();
        };
    }

    Code declaration(Type type) {
        // As run by Tint, a variable with no initialiser keeps its value from a loop's previous trip.
        boolean zeroed = language == Language.WGSL && !scope.inLoop() && dice.percent(15);
        Code value = zeroed ? fixed("") : expressions.of(type, 2);
        String name = scope.newName(dice);
        boolean writable = zeroed || dice.percent(80);
        // A GLSL constant would be folded into the expressions that read it.
        String qualifier = writable || value.constant() ? "" : "const ";
        String annotation = zeroed || dice.percent(30) ? ": " + type.in(language) : "";
        String head = language.either(
                qualifier + type.in(language) + " " + name, (writable ? "var " : "let ") + name + annotation);
        scope.declare(new Variable(name, name, type, writable, false));
        return fixed(head + (zeroed ? ";" : " = $0;"), value);
    }

    Optional<Code> call(Function callee) {
        return expressions.call(callee, 2).map(call -> {
            if (callee.results().isEmpty() || dice.percent(20)) {
                return fixed("$0;", call);
            }
            Type type = callee.results().get(0);
            String name = scope.newName(dice);
            scope.declare(new Variable(name, name, type, true, false));
            return fixed(language.either(type.in(language), "var") + " " + name + " = $0;", call);
        });
    }

    /** Folds a variable into the trace. */
    Code observation(Variable variable) {
        return fixed("trace = trace * 31 + #0;", expressions.digest(variable.type(), fixed(variable.text())));
    }

    private Code sequence(int count, Context context) {
        List<Code> statements = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            statements.add(statement(context));
        }
        scope.innermost().stream()
                .filter(variable -> dice.percent(70))
                .map(this::observation)
                .forEach(statements::add);
        return Code.sequence(statements);
    }

    private Code block(Context context) {
        return scope.nested(() -> {
            Code body = sequence(1 + dice.below(2), context);
            return dice.percent(18) ? Code.sequence(append(body.parts(), jump(context))) : body;
        });
    }

    private Code statement(Context context) {
        scope.chargeStatement();
        int roll = dice.below(context.room() > 0 ? 100 : 58);
        if (roll < 12) {
            return declaration(dice.type());
        } else if (roll < 15) {
            return language == Language.WGSL ? pointer() : fixed("// remark " + dice.below(1000));
        } else if (roll < 31) {
            return simple();
        } else if (roll < 45) {
            List<Function> callees = scope.callable();
            return callees.isEmpty() ? simple() : call(dice.among(callees)).orElseGet(this::simple);
        } else if (roll < 58) {
            return fixed(
                    language.either(dice.among("if ($0) $1", "if ($0) {\n$1\n}"), "if $0 {\n$1\n}"),
                    condition(),
                    jump(context));
        } else if (roll < 72) {
            return branch(context);
        } else if (roll < 90) {
            return scope.repeated(MOST_TRIPS + 1, () -> loop(context.inLoop()));
        } else if (roll < 98) {
            return choice(context.inSwitch());
        }
        return fixed("{\n$0\n}", block(context.deeper()));
    }

    private Code simple() {
        return fixed("$0;", effect());
    }

    private Code effect() {
        Optional<Code> assignment = dice.percent(80) ? expressions.assignment(dice.type(), 2) : Optional.empty();
        return assignment.orElseGet(() -> fixed(language.either("", dice.among("", "_ = ")) + "$0", note()));
    }

    private Code note() {
        Code noted = expressions.noted(expressions.of(INT, 2));
        return fixed(noted.text(), noted.parts().get(0));
    }

    private Code pointer() {
        Type type = dice.type();
        return expressions
                .pointee(type, List.of(), 1)
                .map(place -> {
                    String name = scope.newName(dice);
                    scope.declare(new Variable(
                            name,
                            "(*" + name + ")",
                            type,
                            true,
                            false,
                            place.variable().root()));
                    return fixed("let " + name + " = &$0;", place.code());
                })
                .orElseGet(this::simple);
    }

    private Code condition() {
        return expressions.of(BOOL, 1 + dice.below(3));
    }

    private Code jump(Context context) {
        if (context.mayBreak() && dice.percent(30)) {
            return fixed("break;");
        }
        return context.mayContinue() && dice.percent(40) ? fixed("continue;") : exit.get();
    }

    private Code branch(Context context) {
        if (language == Language.GLSL && dice.percent(20)) {
            return fixed("if ($0) $1\nelse $2", condition(), simple(), simple());
        }
        Code head = fixed("if ($0) {\n$1\n}", condition(), block(context.deeper()));
        return switch (dice.below(4)) {
            case 0 -> fixed("$0 else {\n$1\n}", head, block(context.deeper()));
            case 1 -> fixed("$0 else $1", head, branch(context));
            default -> head;
        };
    }

    private Code choice(Context context) {
        Code selector = expressions.of(INT, 2);
        List<String> labels = new ArrayList<>(List.of("case 0:", language.either("case 1:\ncase 3:", "case 1, 3:")));
        if (language == Language.WGSL || dice.percent(75)) {
            labels.add(dice.below(3), "default:");
        }
        List<Code> arms = new ArrayList<>();
        for (String label : labels) {
            String end = language.either(dice.percent(75) ? "\nbreak;" : "", "");
            arms.add(fixed(label + " {\n$0" + end + "\n}", block(context)));
        }
        return fixed("switch (#0 & 3) {\n$1\n}", selector, Code.joined("\n", arms));
    }

    /** In the forms, {@code @} is the counter, {@code $0} the test of it, {@code $1} the body and {@code $2} an effect. */
    private Code loop(Context context) {
        String counter = "i" + context.loops();
        String start = language.either("int @ = 0;", "var @ = 0;");
        String form = language == Language.GLSL
                ? dice.among(
                        "for (int @ = 0; $0; @++) {\n$1\n}",
                        "for (int @ = #3 & 1; $0; @ += 1 + (#4 & 1)) {\n$1\n}",
                        "for (int @ = 0; $0; $2, ++@) {\n$1\n}",
                        "for (int @ = 0; $0; @++) $2;",
                        "{\n" + start + "\nwhile ($0) {\n@++;\n$1\n}\n}",
                        "{\n" + start + "\ndo {\n@++;\n$1\n} while ($0);\n}",
                        "{\n" + start + "\nwhile (true) {\n@++;\nif (!#0) break;\n$1\n}\n}",
                        "for (int @ = 0;; @++) {\nif (!#0) break;\n$1\n}",
                        "{\n" + start + "\ndo {\n$1\n} while (false);\n}")
                : dice.among(
                        "for (var @ = 0; $0; @++) {\n$1\n}",
                        "for (var @ = #3 & 1; $0; @ += 1 + (#4 & 1)) {\n$1\n}",
                        "for (var @ = 0; $0; $2) {\n@++;\n$1\n}",
                        "{\n" + start + "\nwhile $0 {\n@++;\n$1\n}\n}",
                        "{\n" + start + "\nloop {\n@++;\nif !#0 {\nbreak;\n}\n$1\n}\n}",
                        "{\n" + start
                                + "\nloop {\nif @ > 9 {\nbreak;\n}\n{\n$1\n}\ncontinuing {\n@++;\n$2;\nbreak if !#0;\n}\n}\n}");
        Code unused = fixed("");
        Code first = form.contains("#3") ? expressions.of(INT, 2) : unused;
        scope.declare(new Variable(counter, counter, INT, false, false));
        Code test = form.contains("$0") || form.contains("#0") ? test(counter) : unused;
        Code effect = form.contains("$2") ? effect() : unused;
        Code stride = form.contains("#4") ? expressions.of(INT, 2) : unused;
        Code body = form.contains("$1") ? block(context) : unused;
        return fixed(form.replace("@", counter), test, body, effect, first, stride);
    }

    private Code test(String counter) {
        String bound = counter + " < " + (2 + dice.below(MOST_TRIPS - 1));
        String form = dice.among(bound, "(" + bound + ") && #0", "#0 && (" + bound + ")", counter + " <= (#0 & 1)");
        Code part = form.equals(bound) ? fixed("") : form.contains("&&") ? condition() : expressions.of(INT, 2);
        return new Code(Code.Shape.OPERATOR, null, form, List.of(part));
    }

    private static List<Code> append(List<Code> statements, Code last) {
        List<Code> all = new ArrayList<>(statements);
        all.add(last);
        return all;
    }
}

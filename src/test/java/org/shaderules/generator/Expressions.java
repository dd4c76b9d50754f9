package org.shaderules.generator;

import static org.shaderules.generator.Code.operator;
import static org.shaderules.generator.Code.primary;
import static org.shaderules.generator.Type.BOOL;
import static org.shaderules.generator.Type.FLOAT;
import static org.shaderules.generator.Type.INT;
import static org.shaderules.generator.Type.ITEM;
import static org.shaderules.generator.Type.LIST;
import static org.shaderules.generator.Type.PAIR;
import static org.shaderules.generator.Type.TRIPLE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.shaderules.generator.Places.Place;
import org.shaderules.generator.Places.Use;
import org.shaderules.generator.Scope.Function;
import org.shaderules.generator.Scope.Mode;
import org.shaderules.generator.Scope.Parameter;
import org.shaderules.generator.Scope.Variable;

/**
 * Writes expressions, with calls and other effects in every position.
 *
 * <p>glslang reads a variable late in two places: as an argument, after all later arguments, and on the left of {@code
 * +=}, after the right. There the variable is {@linkplain #shielding shielded} from what comes between.
 */
final class Expressions {
    private final Dice dice;
    private final Language language;
    private final Scope scope;
    private final Places places;
    private final List<Variable> shielded = new ArrayList<>();
    private int notes;

    Expressions(Dice dice, Language language, Scope scope) {
        this.dice = dice;
        this.language = language;
        this.scope = scope;
        this.places = new Places(dice, language, scope);
    }

    Code of(Type type, int depth) {
        if (depth <= 0) {
            return leaf(type, 0);
        }
        int roll = dice.below(100);
        if (roll < 32 && callsAllowed()) {
            List<Function> callees = scope.callable().stream()
                    .filter(function -> function.results().contains(type))
                    .toList();
            Optional<Code> call = callees.isEmpty() ? Optional.empty() : call(dice.among(callees), depth - 1);
            if (call.isPresent()) {
                return Code.varying(type, "$0", call.get());
            }
        }
        if (roll >= 92 && (language == Language.GLSL || (type != LIST && type != ITEM))) {
            Code[] parts = {of(BOOL, depth - 1), of(type, depth - 1), of(type, depth - 1)};
            return language == Language.GLSL
                    ? operator(type, "#0 ? #1 : #2", parts)
                    : primary(type, "select(#2, #1, $0)", parts);
        }
        if (roll >= 78) {
            return leaf(type, depth);
        }
        return switch (type) {
            case INT -> integer(depth - 1);
            case BOOL -> condition(depth - 1);
            case FLOAT -> real(depth - 1);
            case PAIR, TRIPLE -> vector(type, depth - 1);
            case LIST, ITEM -> constructed(type, depth - 1);
        };
    }

    /** An int that no compiler knows. */
    Code unknown(int depth) {
        Code code = of(INT, depth);
        return code.constant() ? read(INT, 0).orElseThrow().value(INT) : code;
    }

    /** The value, recorded in the trace, so that a change in the order or number of evaluations shows. */
    Code noted(Code value) {
        return Code.varying(INT, "note(" + ++notes + ", $0)", value);
    }

    /** An int that depends on all of a value. It may evaluate the value more than once. */
    Code digest(Type type, Code value) {
        String integer = INT.in(language);
        return switch (type) {
            case INT -> value;
            case BOOL -> primary(INT, integer + "($0)", value);
            case FLOAT -> primary(INT, integer + "(#0 * 4.0)", value);
            case PAIR -> operator(INT, "#0.x * 3 + #0.y", value);
            case TRIPLE -> operator(INT, "#0.x * 5 + #0.y * 3 + #0.z", value);
            case LIST -> operator(INT, "#0[0] + #0[1] * 3 + #0[2] * 5 + #0[3] * 7", value);
            case ITEM ->
                operator(
                        INT,
                        "$0.count + #1 + #2 + #3",
                        Code.fixed("#0", value),
                        digest(TRIPLE, Code.fixed("#0.axis", value)),
                        digest(FLOAT, Code.fixed("#0.weight", value)),
                        digest(LIST, Code.fixed("#0.list", value)));
        };
    }

    /** An assignment or increment with no semicolon; nothing if no place of the type may be written here. */
    Optional<Code> assignment(Type type, int depth) {
        return places.choose(type, Use.WRITE, this::mayWrite, () -> of(INT, depth - 1))
                .map(place -> assignment(place, type, depth));
    }

    /** A place in a local variable, for WGSL's {@code &}. */
    Optional<Place> pointee(Type type, List<Object> takenRoots, int depth) {
        return places.choose(
                type,
                Use.POINT,
                variable -> !variable.global() && !takenRoots.contains(variable.root()),
                () -> of(INT, depth));
    }

    /** Nothing if some output has no place to go. GLSL's outputs may overlap; WGSL's pointers may not. */
    Optional<Code> call(Function callee, int depth) {
        scope.charge(callee);
        int outerShields = shielded.size();
        List<Variable> outputs = new ArrayList<>();
        List<Code> arguments = new ArrayList<>();
        for (Parameter parameter : callee.parameters()) {
            if (parameter.mode() == Mode.IN) {
                arguments.add(argument(
                        parameter.type(),
                        arguments.size() == callee.parameters().size() - 1,
                        depth));
            } else {
                output(parameter, outputs, depth).ifPresent(arguments::add);
            }
        }
        shielded.subList(outerShields, shielded.size()).clear();
        return arguments.size() < callee.parameters().size()
                ? Optional.empty()
                : Optional.of(Code.fixed(callee.name() + "($0)", Code.joined(", ", arguments)));
    }

    private Optional<Code> output(Parameter parameter, List<Variable> earlier, int depth) {
        if (language == Language.WGSL) {
            return pointee(
                            parameter.type(),
                            earlier.stream().map(Variable::root).toList(),
                            depth)
                    .map(place -> {
                        earlier.add(place.variable());
                        String text = place.code().text();
                        return text.matches("\\(\\*\\w+\\)")
                                ? Code.fixed(place.variable().name())
                                : Code.fixed("&$0", place.code());
                    });
        }
        Supplier<Code> index = () -> of(INT, depth);
        Optional<Place> overlapping = dice.percent(50)
                ? places.choose(parameter.type(), Use.WRITE, earlier::contains, index)
                : Optional.empty();
        return overlapping
                .or(() -> places.choose(parameter.type(), Use.WRITE, this::mayWrite, index))
                .map(place -> {
                    earlier.add(place.variable());
                    if (parameter.mode() == Mode.INOUT) {
                        shielded.add(place.variable());
                    }
                    return place.code();
                });
    }

    private Code argument(Type type, boolean last, int depth) {
        if (language == Language.WGSL || last) {
            // Unenclosed, a < b, c > d would be a template list in WGSL.
            return Code.fixed(type == BOOL ? "#0" : "$0", of(type, depth));
        }
        Optional<Place> place = dice.percent(40) ? read(type, depth) : Optional.empty();
        if (place.isPresent()) {
            shielded.add(place.get().variable());
            return place.get().value(type);
        }
        Code value = of(type, depth);
        boolean mayBePlace =
                value.shape() == Code.Shape.VARYING && !value.print().matches("(f\\d|note)\\(.*\\s");
        return mayBePlace ? copy(type, value) : value.pinned();
    }

    /** Something that glslang cannot take for a place, and so evaluates in its turn. */
    private Code copy(Type type, Code value) {
        return switch (type) {
            case INT, PAIR, TRIPLE -> Code.fixed("#0 + 0", value);
            case FLOAT -> Code.fixed("#0 * 1.0", value);
            case BOOL -> Code.fixed("!#0", value);
            case LIST, ITEM -> constructed(type, 0).pinned();
        };
    }

    private Code assignment(Place place, Type type, int depth) {
        boolean arithmetic = type == INT || type == PAIR || type == TRIPLE;
        if (type == INT && dice.percent(20)) {
            return Code.fixed(language.either(dice.among("$0++", "--$0"), dice.among("$0++", "$0--")), place.code());
        }
        if (arithmetic && dice.percent(45)) {
            Code value = shielding(place.variable(), () -> of(type, depth));
            return Code.fixed("$0 " + dice.among("+=", "-=", "^=", "*=") + " $1", place.code(), value);
        }
        return Code.fixed("$0 = $1", place.code(), of(type, depth));
    }

    private Code shielding(Variable variable, Supplier<Code> between) {
        if (language == Language.WGSL) {
            return between.get();
        }
        shielded.add(variable);
        Code code = between.get();
        shielded.remove(shielded.size() - 1);
        return code;
    }

    private boolean mayWrite(Variable variable) {
        return !shielded.contains(variable);
    }

    /** Any function may write any global. */
    private boolean callsAllowed() {
        return shielded.stream().noneMatch(Variable::global);
    }

    private Optional<Place> read(Type type, int depth) {
        return places.choose(type, Use.READ, variable -> true, () -> depth > 0 ? of(INT, depth - 1) : index());
    }

    private Code index() {
        return dice.percent(50) ? literal(INT) : Code.varying(INT, "lane");
    }

    private Code leaf(Type type, int depth) {
        Optional<Place> place = dice.percent(75) ? read(type, depth) : Optional.empty();
        if (place.isEmpty() && type == BOOL && dice.percent(85)) {
            return condition(0);
        }
        return place.map(found -> found.value(type)).orElseGet(() -> literal(type));
    }

    private Code literal(Type type) {
        return switch (type) {
            case INT -> Code.literal(type, dice.among("0", "1", "2", "3", "7", String.valueOf(dice.below(100))));
            case BOOL -> Code.literal(type, dice.among("true", "false"));
            case FLOAT -> Code.literal(type, dice.among("0.0", "1.0", "2.0", "0.5", "3.25", "17.75"));
            default -> constructed(type, 0);
        };
    }

    private Code integer(int depth) {
        String integer = INT.in(language);
        String unsigned = language.either("uint", "u32");
        return switch (dice.below(12)) {
            case 0, 1, 2 -> noted(of(INT, depth));
            case 3 -> {
                Optional<Code> effect = language == Language.GLSL ? assignment(INT, depth) : Optional.empty();
                yield effect.map(code -> dice.percent(75)
                                ? Code.varying(INT, "($0)", code)
                                : Code.varying(INT, "($0, #1 + 1)", code, of(INT, depth)))
                        .orElseGet(() -> noted(of(INT, depth)));
            }
            case 4 ->
                operator(
                        INT,
                        dice.among(
                                "(#0 & 1023) / ((#1 & 7) + 1)",
                                "(#0 & 1023) % ((#1 & 7) + 2)",
                                "#0 << " + unsigned + "(#1 & 7)",
                                "#0 >> " + unsigned + "(#1 & 7)",
                                integer + "(" + unsigned + "($0) % 13u) + #1"),
                        unknown(depth),
                        of(INT, depth));
            case 5 -> {
                String form = dice.among("min($0, $1)", "max($0, $1)", language.either("SUM($0, $1)", "max($1, $0)"));
                yield primary(INT, form, unknown(depth), of(INT, depth));
            }
            case 6 -> operator(INT, dice.among("-#0", "~#0"), unknown(depth));
            case 7 -> {
                Type type = dice.among(List.of(BOOL, FLOAT));
                yield digest(type, of(type, depth));
            }
            case 8 -> selection(depth);
            default -> {
                String sign = dice.among("+", "+", "-", "*", "^", "&", "|");
                yield operator(
                        INT, dice.among("#0 " + sign + " #1", "#1 " + sign + " #0"), unknown(depth), of(INT, depth));
            }
        };
    }

    /** A part of a computed value. */
    private Code selection(int depth) {
        Type type = dice.among(List.of(PAIR, TRIPLE, LIST, ITEM));
        String form = switch (type) {
            case LIST -> "#0[2]";
            case ITEM -> dice.among("#0.count", "#0.axis.z", "#0.list[1]");
            default -> dice.among("#0.x", "#0.y");
        };
        Code whole = of(type, depth);
        return new Code(whole.constant() ? Code.Shape.PRIMARY : Code.Shape.VARYING, INT, form, List.of(whole));
    }

    private Code condition(int depth) {
        int roll = dice.below(10);
        if (roll < 4 && depth > 0) {
            return operator(BOOL, dice.among("#0 && #1", "#0 || #1", "!#0 && #1"), of(BOOL, depth), of(BOOL, depth));
        }
        if (roll == 4) {
            return operator(BOOL, dice.among("#0 < #1", "#0 >= #1"), of(FLOAT, depth), of(FLOAT, depth));
        }
        // Low bits are as often one thing as another, however large the numbers have grown.
        String form = dice.among("(#0 & 3) == (#1 & 3)", "(#0 & 7) > (#1 & 7)", "(#0 & 1) != (#1 & 1)", "#0 < #1");
        return operator(BOOL, form, unknown(depth), of(INT, depth));
    }

    private Code real(int depth) {
        if (dice.percent(35)) {
            return operator(FLOAT, FLOAT.in(language) + "(#0 & 63) * 0.25", of(INT, depth));
        }
        String form = dice.among(
                "clamp(#0 + #1, -64.0, 64.0)",
                "clamp(#0 - #1, -64.0, 64.0)",
                "clamp(floor(#0 * #1), -64.0, 64.0)",
                "min($0, -#1)",
                "max(fract($0), abs($1))");
        return primary(FLOAT, form, of(FLOAT, depth), of(FLOAT, depth));
    }

    private Code vector(Type type, int depth) {
        return switch (dice.below(4)) {
            case 0 -> operator(type, dice.among("#0 + #1", "#0 ^ #1"), of(type, depth), of(type, depth));
            case 1 -> operator(type, "#0 * #1", of(type, depth), unknown(depth));
            case 2 ->
                type == PAIR
                        ? primary(type, "(#0 + 1).zx", of(TRIPLE, depth))
                        : primary(type, type.in(language) + "($0, $1)", of(PAIR, depth), of(INT, depth));
            default -> constructed(type, depth);
        };
    }

    private Code constructed(Type type, int depth) {
        List<Type> members = switch (type) {
            case PAIR -> List.of(INT, INT);
            case TRIPLE -> List.of(INT, INT, INT);
            case LIST -> List.of(INT, INT, INT, INT);
            default -> List.of(INT, TRIPLE, FLOAT, LIST);
        };
        // One member gets the depth, or aggregates would fill the program.
        int deep = dice.below(members.size());
        List<Code> values = new ArrayList<>();
        for (Type member : members) {
            values.add(of(member, values.size() == deep ? depth : 0));
        }
        return primary(type, type.in(language) + "($0)", Code.joined(", ", values));
    }
}

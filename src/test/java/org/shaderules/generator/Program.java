package org.shaderules.generator;

import static org.shaderules.generator.Code.fixed;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.shaderules.generator.Scope.Mode;
import org.shaderules.generator.Scope.Parameter;
import org.shaderules.generator.Scope.Variable;

/**
 * Writes a compute shader of 64 invocations. Each owns 16 cells of the buffer: eight to work in, and one for a hash of
 * everything that it has observed, in order.
 */
final class Program {
    private static final String GLSL = """
            #version 450
            #define CELL(i) data.v[base + ((i) & 7)]
            #define SUM(a, b) ((a) + (b))
            layout(local_size_x = 64) in;
            layout(std430, binding = 0) buffer Data { int v[]; } data;
            struct Item { int count; ivec3 axis; float weight; int list[4]; };
            int lane, base, trace = 0;
            $0
            int note(int tag, int value) {
            trace = trace * 31 + tag + value;
            return value;
            }
            $1
            void main() {
            lane = int(gl_LocalInvocationIndex);
            base = lane * 16;
            $2
            }
            """;
    private static final String WGSL = """
            @group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;
            struct Item { count: i32, axis: vec3i, weight: f32, list: array<i32, 4> }
            var<private> lane: i32;
            var<private> base: i32;
            var<private> trace: i32;
            $0
            fn note(tag: i32, value: i32) -> i32 {
            trace = trace * 31 + tag + value;
            return value;
            }
            $1
            @compute @workgroup_size(64)
            fn main(@builtin(local_invocation_index) index: u32) {
            lane = i32(index);
            base = lane * 16;
            $2
            }
            """;

    private final Dice dice;
    private final Language language;
    private final Scope scope = new Scope();
    private final Expressions expressions;

    private Program(long seed, Language language) {
        this.dice = new Dice(seed);
        this.language = language;
        this.expressions = new Expressions(dice, language, scope);
    }

    static Code generate(long seed, Language language) {
        return new Program(seed, language).whole();
    }

    private Code whole() {
        Code globals = Code.sequence(List.of(global("g0", Type.INT), global("g1", dice.type())));
        List<Code> functions = new ArrayList<>();
        for (int count = 2 + dice.below(4); functions.size() < count; ) {
            functions.add(scope.nested(() -> function("f" + functions.size())));
        }
        return fixed(language.either(GLSL, WGSL), globals, Code.sequence(functions), main());
    }

    private Code global(String name, Type type) {
        scope.declare(new Variable(name, name, type, true, true));
        String value = type.simplestValue(language);
        return fixed(language.either(type.in(language), "var<private>") + " " + name + " = " + value + ";");
    }

    private Code main() {
        String report = language.either("data.v", "v") + "[base + 8] = trace;";
        Statements statements =
                statements(() -> fixed(dice.percent(30) ? "{\n" + report + "\nreturn;\n}" : "trace++;"));
        Code body = scope.nested(() -> {
            List<Code> parts = new ArrayList<>(List.of(fixed("g0 = lane * 5 / 3;"), statements.declaration(Type.INT)));
            // Callers first: the budget may not stretch to every function, and they reach the others.
            List<Scope.Function> callees = scope.callable();
            for (int i = callees.size() - 1; i >= 0; i--) {
                Scope.Function callee = callees.get(i);
                callee.parameters().stream()
                        .filter(parameter -> parameter.mode() != Mode.IN)
                        .forEach(output -> parts.add(statements.declaration(output.type())));
                if (scope.callable().contains(callee)) {
                    statements.call(callee).ifPresent(parts::add);
                }
            }
            parts.addAll(statements.body(2 + dice.below(2), 2).parts());
            return Code.sequence(parts);
        });
        Code globals = Code.sequence(
                scope.variables().stream().map(statements::observation).toList());
        // The braces end the shadows over the globals.
        return fixed("{\n$0\n}\n$1\n" + report, body, globals);
    }

    private Code function(String name) {
        List<Type> results = dice.percent(20) ? List.of() : List.of(dice.percent(15) ? Type.BOOL : dice.type());
        Supplier<Code> exit =
                () -> results.isEmpty() ? fixed("return;") : fixed("return $0;", expressions.of(results.get(0), 2));
        Statements statements = statements(exit);
        List<Parameter> parameters = new ArrayList<>();
        for (int count = dice.below(4); count > 0; count--) {
            Mode mode = dice.among(List.of(Mode.IN, Mode.IN, Mode.IN, Mode.OUT, Mode.INOUT));
            Parameter parameter = new Parameter(scope.newName(dice), dice.type(), mode);
            parameters.add(parameter);
            scope.declare(variable(parameter));
        }
        Code outputs = firstValues(parameters);
        boolean oneExpression = !results.isEmpty() && dice.percent(25);
        Code body = oneExpression ? fixed("") : statements.body(1 + dice.below(3), 1 + dice.below(3));
        Code ending =
                results.isEmpty() && dice.percent(70) ? fixed("") : oneExpression ? exit.get() : statements.ending();
        Code function = fixed(signature(name, results, parameters) + " {\n$0\n$1\n$2\n}", outputs, body, ending);
        scope.define(name, results, parameters, function);
        return function;
    }

    /** Writes every {@code out} parameter, on one path or on two, without reading any. */
    private Code firstValues(List<Parameter> parameters) {
        String source = parameters.stream()
                .filter(parameter -> parameter.mode() != Mode.OUT && parameter.type() == Type.INT)
                .map(parameter -> variable(parameter).text())
                .findFirst()
                .orElse("lane");
        return fixed(parameters.stream()
                .filter(parameter -> parameter.mode() == Mode.OUT)
                .map(output -> {
                    String simplest = output.type().simplestValue(language);
                    String varied = output.type() == Type.BOOL
                            ? source + " > 20"
                            : simplest.replaceFirst("\\b1\\b(?!\\.)", source + " + 5");
                    return dice.among("%s = %s;", "if ((%4$s & 1) == 0) {\n%1$s = %2$s;\n} else {\n%1$s = %3$s;\n}")
                            .formatted(variable(output).text(), varied, simplest, source);
                })
                .collect(Collectors.joining("\n")));
    }

    private Variable variable(Parameter parameter) {
        boolean pointer = language == Language.WGSL && parameter.mode() != Mode.IN;
        String text = pointer ? "(*" + parameter.name() + ")" : parameter.name();
        return new Variable(parameter.name(), text, parameter.type(), pointer || language == Language.GLSL, false);
    }

    private String signature(String name, List<Type> results, List<Parameter> parameters) {
        String list = parameters.stream().map(this::declared).collect(Collectors.joining(", ", name + "(", ")"));
        if (results.isEmpty()) {
            return language.either("void ", "fn ") + list;
        }
        String result = results.get(0).in(language);
        return language.either(result + " " + list, "fn " + list + " -> " + result);
    }

    private String declared(Parameter parameter) {
        String type = parameter.type().in(language);
        String name = parameter.name();
        return switch (parameter.mode()) {
            case IN -> language.either(type + " " + name, name + ": " + type);
            case OUT, INOUT ->
                language.either(
                        (parameter.mode() == Mode.OUT ? "out " : "inout ") + type + " " + name,
                        name + ": ptr<function, " + type + ">");
        };
    }

    private Statements statements(Supplier<Code> exit) {
        return new Statements(dice, language, scope, expressions, exit);
    }
}

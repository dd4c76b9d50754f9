package org.shaderules.wgsl.types;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.shaderules.ir.Limits;
import org.shaderules.oracle.Rejection;
import org.shaderules.oracle.Tint;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Scalar;
import org.shaderules.source.Shader;
import org.shaderules.source.Struct;
import org.shaderules.source.Tokens;
import org.shaderules.source.Type;
import org.shaderules.wgsl.Wgsl;

/** Finds for every overload a call that Tint accepts, with the type that the table gives it. */
class BuiltinTableTest {
    private static final int MOST_TRIES = 80;

    private static final String RESOURCES = """
            sampler; sampler_comparison; texture_2d<f32>; texture_2d_array<f32>; texture_1d<f32>; texture_3d<f32>;
            texture_depth_2d; texture_depth_2d_array; texture_multisampled_2d<i32>; texture_depth_multisampled_2d;
            texture_external; texture_storage_2d<r32uint, read_write>; texture_storage_2d_array<r32sint, read_write>""";

    private static final String VALUES = """
            vec2(x); x; vec3(x); vec4(x); 4u; 1i; vec2(1i); vec4(1i); vec4(1u); vec2(1u); x > 0; mat3x3f(); mat2x3f();
            &counter; &wide; &list; &bytes; 2""";

    private static String module(String body) {
        StringBuilder text = new StringBuilder("""
                enable subgroups, atomic_vec2u_min_max;
                var<workgroup> counter: atomic<u32>;
                @group(1) @binding(0) var<storage, read_write> wide: atomic<vec2u>;
                @group(1) @binding(1) var<storage> list: array<u32>;
                @group(1) @binding(2) var<storage> bytes: buffer;
                """);
        List<String> types = items(RESOURCES);
        for (int i = 0; i < types.size(); i++) {
            text.append("@group(0) @binding(" + i + ") var r" + i + ": " + types.get(i) + ";\n");
        }
        return text + "fn f(x: f32) { " + body + " }";
    }

    private static List<String> items(String list) {
        return List.of(list.split(";\\s+", -1));
    }

    private static Shader read(String body) {
        return Wgsl.read(module(body).getBytes(UTF_8), Limits.DEFAULT);
    }

    @Test
    void tintHasEveryOverload() {
        List<String> texts = new ArrayList<>(items(VALUES));
        for (int i = 0; i < items(RESOURCES).size(); i++) {
            texts.add("r" + i);
        }
        Shader pool = read(texts.stream().map(text -> "_ = " + text + ";").collect(Collectors.joining()));
        List<Expression> values =
                pool.all(Evaluate.class).stream().map(Evaluate::expression).toList();
        List<String> unconfirmed = new ArrayList<>();
        for (String name : BuiltinTable.names()) {
            for (Overload overload : BuiltinTable.overloads(name)) {
                List<String> calls = new ArrayList<>();
                addCalls(overload, values, List.of(), calls);
                if (calls.stream().noneMatch(call -> confirmed(call, overload))) {
                    unconfirmed.add(name + calls.stream().findFirst());
                }
            }
        }
        assertThat(unconfirmed).isEmpty();
    }

    private static void addCalls(
            Overload overload, List<Expression> values, List<Expression> chosen, List<String> calls) {
        Bindings bindings = new Bindings();
        for (int i = 0; i < chosen.size(); i++) {
            if (!overload.parameters().get(i).type().matches(chosen.get(i).type(), bindings)) {
                return;
            }
        }
        if (chosen.size() == overload.parameters().size()) {
            String name = overload.builtin().name();
            String template = name.equals("bitcast") ? "<u32>" : name.endsWith("View") ? "<array<u32>>" : "";
            calls.add(chosen.stream()
                    .map(BuiltinTableTest::text)
                    .collect(Collectors.joining(", ", name + template + "(", ")")));
            return;
        }
        for (int i = 0; i < values.size() && calls.size() < MOST_TRIES; i++) {
            List<Expression> longer = new ArrayList<>(chosen);
            longer.add(values.get(i));
            addCalls(overload, values, longer, calls);
        }
    }

    private static String text(Expression value) {
        Tokens tokens = value.shader().tokens();
        int start = tokens.start(value.firstToken());
        return new String(tokens.text(), start, tokens.end(value.lastToken()) - start, UTF_8);
    }

    private static boolean confirmed(String text, Overload overload) {
        BuiltinCall call = read("_ = " + text + ";").all(BuiltinCall.class).get(0);
        Type type = call.type();
        String statements = type instanceof Struct struct
                ? struct.fields().stream()
                        .map(field -> typed(text + "." + field.name(), field.type()))
                        .collect(Collectors.joining())
                : typed(text, type);
        try {
            Tint.validate(module(statements));
            return overload.equals(BuiltinTable.of(call));
        } catch (Rejection rejection) {
            return false;
        }
    }

    private static String typed(String value, Type type) {
        return type == Scalar.VOID
                ? value + ";"
                : "{ let y: " + type.toString().toLowerCase(Locale.ROOT) + " = " + value + "; }";
    }
}

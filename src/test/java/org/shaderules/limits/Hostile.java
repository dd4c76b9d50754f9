package org.shaderules.limits;

import static org.shaderules.limits.Texts.assembly;
import static org.shaderules.limits.Texts.function;
import static org.shaderules.limits.Texts.glsl;
import static org.shaderules.limits.Texts.lines;
import static org.shaderules.limits.Texts.wgsl;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.shaderules.api.Format;
import org.shaderules.api.Settings;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Shader;

/** A shader that {@code inline} must refuse, and what the refusal must say. */
record Hostile(Shader shader, String refusal) {
    private static final int DEEP = 200_000;
    private static final int DOUBLINGS = 45;
    private static final int BOUND_WORD = 3;
    private static final int FIRST_INSTRUCTION_WORD = 5;

    static List<Hostile> all() {
        String parentheses = "(".repeat(DEEP) + "x" + ")".repeat(DEEP);
        String braces = "{".repeat(DEEP) + "}".repeat(DEEP);
        String signs = "- ".repeat(DEEP) + "x";
        Shader small = assembly("small", function("top", "OpReturnValue %one"));
        byte[] module = binary(small).bytes();
        return List.of(
                past("nesting", glsl("parentheses", "int top(int x) { return " + parentheses + "; }")),
                past("nesting", wgsl("parentheses", "fn top(x: i32) -> i32 { return " + parentheses + "; }")),
                past("nesting", glsl("condition", "#if " + parentheses + "\n#endif")),
                past("nesting", glsl("braces", "int top(int x) { " + braces + " return x; }")),
                past("nesting", wgsl("braces", "fn top(x: i32) -> i32 { " + braces + " return x; }")),
                past("nesting", glsl("signs", "int top(int x) { return " + signs + "; }")),
                past("nesting", wgsl("signs", "fn top(x: i32) -> i32 { return " + signs + "; }")),
                past("macro-tokens", doublingMacros(DOUBLINGS)),
                past("growth", doublingGlsl(DOUBLINGS)),
                past("growth", doublingWgsl(DOUBLINGS)),
                past("growth", doublingAssembly(DOUBLINGS)),
                past("growth", binary(doublingAssembly(DOUBLINGS))),
                past("include-depth", glsl("itself", "#include \"itself.comp\"")),
                past("id-bound", new Shader("bound.spv", withWord(module, BOUND_WORD, (int) 4_000_000_000L))),
                past("id-bound", assembly("bound", "%4000000000 = OpUndef %int\n")),
                new Hostile(new Shader("cut.spv", Arrays.copyOf(module, 32)), "the module ends after"),
                new Hostile(new Shader("zero.spv", withWord(module, FIRST_INSTRUCTION_WORD, 17)), "claims 0 words"),
                new Hostile(new Shader("cut.spvasm", "OpCapability Shader\n%1 = OpTypeInt 32"), "OpTypeInt"));
    }

    private static Hostile past(String limit, Shader shader) {
        return new Hostile(shader, "; raise it with --limit " + limit + "=N");
    }

    static Shader doublingMacros(int levels) {
        return glsl(
                "macros",
                "#define M0 x\n" + lines(levels, "#define M@ (M~ + M~)") + "int top(int x) { return M" + levels
                        + "; }");
    }

    static Shader doublingGlsl(int levels) {
        return glsl(
                "functions",
                "int f0(int x) { return x + 1; }\n" + lines(levels, "int f@(int x) { return f~(f~(x)); }")
                        + "int top(int x) { return f" + levels + "(x); }");
    }

    static Shader doublingWgsl(int levels) {
        return wgsl(
                "functions",
                "fn f0(x: i32) -> i32 { data[x]++; return x; }\n"
                        + lines(levels, "fn f@(x: i32) -> i32 { return f~(x) + f~(x + 1); }")
                        + "fn top(x: i32) -> i32 { return f" + levels + "(x); }");
    }

    static Shader doublingAssembly(int levels) {
        String twice = "%a@ = OpFunctionCall %int %f~ %f@_x\n%b@ = OpFunctionCall %int %f~ %a@\nOpReturnValue %b@";
        return assembly(
                "functions",
                function("f0", "%sum = OpIAdd %int %f0_x %one\nOpReturnValue %sum")
                        + lines(levels, function("f@", twice))
                        + function("top", "%all = OpFunctionCall %int %f" + levels + " %top_x\nOpReturnValue %all"));
    }

    static Shader binary(Shader assembly) {
        Settings settings = Settings.DEFAULT.withOutputFormat(Format.SPV);
        return new Shader(
                assembly.name().replace(".spvasm", ".spv"),
                Shaderules.builder()
                        .build()
                        .rewrite(assembly.name(), assembly.bytes(), settings)
                        .output());
    }

    private static byte[] withWord(byte[] module, int index, int word) {
        return ByteBuffer.wrap(module.clone())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(index * Integer.BYTES, word)
                .array();
    }

    @Override
    public String toString() {
        return shader.name();
    }
}

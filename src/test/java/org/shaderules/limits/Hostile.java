package org.shaderules.limits;

import static org.shaderules.limits.Texts.assembly;
import static org.shaderules.limits.Texts.function;
import static org.shaderules.limits.Texts.glsl;
import static org.shaderules.limits.Texts.lines;
import static org.shaderules.limits.Texts.linesDown;
import static org.shaderules.limits.Texts.wgsl;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.shaderules.api.Format;
import org.shaderules.api.Settings;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Shader;

/** A shader that {@link #SETS} must refuse, and what the refusal must say. */
record Hostile(Shader shader, String refusal) {
    static final String SETS = "inline,unroll-loops";
    private static final int DEEP = 200_000;
    private static final int DOUBLINGS = 45;
    private static final int BOUND_WORD = 3;
    private static final int FIRST_INSTRUCTION_WORD = 5;

    static List<Hostile> all() {
        return Stream.of(deep(), doubling(), large(), malformed())
                .flatMap(List::stream)
                .toList();
    }

    /** {@code GlslLimitsTest} has the other ways to nest in GLSL. */
    private static List<Hostile> deep() {
        return List.of(
                past("nesting", glsl("parentheses", "int a = " + "(".repeat(DEEP) + "1" + ")".repeat(DEEP) + ";")),
                past("nesting", glsl("braces", "void f() " + "{".repeat(DEEP) + "}".repeat(DEEP))),
                past("nesting", glsl("signs", "int a = " + "- ".repeat(DEEP) + "1;")),
                deepWgsl("parentheses", "const a = ", "("),
                deepWgsl("signs", "const a = ", "- "),
                deepWgsl("pointers", "const a = ", "*&"),
                deepWgsl("calls", "const a = ", "abs("),
                deepWgsl("indices", "const a = ", "data["),
                deepWgsl("swizzles", "const a = vec2(1)", ".xy"),
                deepWgsl("braces", "fn f() ", "{"),
                deepWgsl("branches", "fn f() {", "if true {} else {"),
                deepWgsl("loops", "fn f() {", "loop { continuing {"),
                deepWgsl("switches", "fn f() {", "switch 1 { default {"),
                past("nesting", wgsl("templates", "alias T = " + "array<".repeat(DEEP) + "i32" + ",1>".repeat(DEEP))),
                past("nesting", wgsl("aliases", "alias T0 = i32;" + lines(5000, "alias T@ = array<T~, 1>;"))),
                past("nesting", wgsl("structs", "alias T0 = i32;" + lines(5000, "struct T@ { a: T~ }"))),
                past("nesting", wgsl("values", "const a0 = 1;" + lines(5000, "const a@ = array(a~);"))),
                past("nesting", nestedLoops("loops", 2000, "None")),
                past("include-depth", glsl("itself", "#include \"itself.comp\"")));
    }

    private static List<Hostile> doubling() {
        String commented = "void f0() { data[0]++; /*" + " ".repeat(1 << 20) + "*/ data[1]++; }\n";
        return List.of(
                past("macro-tokens", doublingMacros(DOUBLINGS)),
                past("growth", doublingGlsl(DOUBLINGS)),
                past("growth", doublingWgsl(DOUBLINGS)),
                past("growth", doublingAssembly(DOUBLINGS)),
                past("growth", binary(doublingAssembly(DOUBLINGS))),
                past("growth", nestedLoops("unrolled", 12, "Unroll")),
                past(
                        "output-bytes",
                        glsl(
                                "comments",
                                commented + lines(12, "void f@() { f~(); f~(); }")
                                        + "int top(int x) { f12(); return x; }")));
    }

    private static List<Hostile> large() {
        return List.of(
                past("source-bytes", glsl("large", ";".repeat(8 << 20))),
                past("source-bytes", wgsl("large", ";".repeat(8 << 20))),
                past("id-bound", new Shader("bound.spv", withWord(small(), BOUND_WORD, (int) 4_000_000_000L))));
    }

    private static List<Hostile> malformed() {
        String top = function("top", "OpReturnValue %one");
        return List.of(
                new Hostile(new Shader("cut.spv", Arrays.copyOf(small(), 32)), "the module ends after"),
                new Hostile(new Shader("zero.spv", withWord(small(), FIRST_INSTRUCTION_WORD, 17)), "claims 0 words"),
                new Hostile(new Shader("cut.spvasm", "OpCapability Shader\n%1 = OpTypeInt 32"), "OpTypeInt"),
                new Hostile(assembly("own-element", "%t = OpTypeArray %t %one\n" + top), "not declared before it"),
                new Hostile(
                        assembly("own-part", "%c = OpSpecConstantOp %int IAdd %c %one\n" + top),
                        "not declared before it"));
    }

    private static byte[] small() {
        return binary(assembly("small", function("top", "OpReturnValue %one"))).bytes();
    }

    private static Hostile deepWgsl(String name, String start, String repeated) {
        return past("nesting", wgsl(name, start + repeated.repeat(DEEP)));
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

    /** Each loop makes eight trips. */
    static Shader nestedLoops(String name, int depth, String control) {
        String heads = lines(depth, """
                OpBranch %before@
                %before@ = OpLabel
                OpBranch %head@
                %head@ = OpLabel
                %i@ = OpPhi %int %zero %before@ %next@ %step@
                %more@ = OpSLessThan %bool %i@ %eight
                OpLoopMerge %after@ %step@ CONTROL
                OpBranchConditional %more@ %body@ %after@
                %body@ = OpLabel""").replace("CONTROL", control);
        String tails = linesDown(depth, """
                OpBranch %step@
                %step@ = OpLabel
                %next@ = OpIAdd %int %i@ %one
                OpBranch %head@
                %after@ = OpLabel""");
        return assembly(
                name,
                "%zero = OpConstant %int 0\n%eight = OpConstant %int 8\n"
                        + function("top", heads + "OpStore %data %i1\n" + tails + "OpReturnValue %one"));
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

package org.shaderules.oracle;

import static org.lwjgl.util.shaderc.GLSLang.*;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.LongFunction;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.GLSLangInput;
import org.lwjgl.util.shaderc.GLSLangResourceLimits;
import org.lwjgl.util.shaderc.GLSLangSPVOptions;

/** The reference GLSL compiler. A stage is named by its file extension, such as {@code comp}. */
public final class Glslang {
    /** In the order of glslang's own numbering. */
    static final List<String> STAGES = List.of(
            "vert", "tesc", "tese", "geom", "frag", "comp", "rgen", "rint", "rahit", "rchit", "rmiss", "rcall", "task",
            "mesh");

    private static final int VULKAN_RULES = GLSLANG_MSG_SPV_RULES_BIT | GLSLANG_MSG_VULKAN_RULES_BIT;

    static {
        glslang_initialize_process();
    }

    private Glslang() {}

    /** Compiles for Vulkan 1.2, unoptimised, giving bindings and locations to whatever has none. */
    public static byte[] compile(String source, String stage) {
        return linked(source, stage, VULKAN_RULES, program -> generate(program, stage, false));
    }

    /** As {@link #compile}, with {@code NonSemantic.Shader.DebugInfo.100} scopes, lines and variables. */
    public static byte[] compileWithDebugInfo(String source, String stage) {
        int rules = VULKAN_RULES | GLSLANG_MSG_DEBUG_INFO_BIT;
        return linked(source, stage, rules, program -> generate(program, stage, true));
    }

    /** Checks a shader as an OpenGL driver would, which suits every version and loose uniforms. */
    public static void validateForOpenGl(String source, String stage) {
        linked(source, stage, GLSLANG_MSG_DEFAULT_BIT, program -> program);
    }

    /** Preprocesses and parses for Vulkan in one pass, and does no more: what the benchmarks race against. */
    public static void parse(String source, String stage) {
        parsed(source, stage, VULKAN_RULES, shader -> shader);
    }

    /** Its builtins for a stage of Vulkan, one prototype a line. */
    public static String builtins(String stage) {
        return parsed(
                "#version 460\nvoid main() {}",
                stage,
                GLSLANG_MSG_BUILTIN_SYMBOL_TABLE_BIT | VULKAN_RULES,
                shader -> glslang_shader_get_info_debug_log(shader));
    }

    private static <T> T parsed(String source, String stage, int rules, LongFunction<T> use) {
        if (!STAGES.contains(stage)) {
            throw new IllegalArgumentException(stage + " is not one of " + STAGES);
        }
        ByteBuffer code = MemoryUtil.memUTF8(source);
        try (GLSLangInput input = GLSLangInput.calloc()) {
            input.language(GLSLANG_SOURCE_GLSL)
                    .stage(STAGES.indexOf(stage))
                    .code(code)
                    .default_version(100)
                    .default_profile(GLSLANG_NO_PROFILE)
                    .messages(rules)
                    .resource(GLSLangResourceLimits.glslang_default_resource());
            if ((rules & VULKAN_RULES) != 0) {
                input.client(GLSLANG_CLIENT_VULKAN)
                        .client_version(GLSLANG_TARGET_VULKAN_1_2)
                        .target_language(GLSLANG_TARGET_SPV)
                        .target_language_version(GLSLANG_TARGET_SPV_1_5);
            }
            long shader = glslang_shader_create(input);
            try {
                glslang_shader_set_options(
                        shader, GLSLANG_SHADER_AUTO_MAP_BINDINGS | GLSLANG_SHADER_AUTO_MAP_LOCATIONS);
                // The parser preprocesses as it goes; a separate pass would expand macros twice.
                glslang_shader_set_preprocessed_code(shader, code);
                if (!glslang_shader_parse(shader, input)) {
                    throw new Rejection("glslang", glslang_shader_get_info_log(shader));
                }
                return use.apply(shader);
            } finally {
                glslang_shader_delete(shader);
            }
        } finally {
            MemoryUtil.memFree(code);
        }
    }

    private static <T> T linked(String source, String stage, int rules, LongFunction<T> use) {
        return parsed(source, stage, rules, shader -> {
            long program = glslang_program_create();
            try {
                glslang_program_add_shader(program, shader);
                if (!glslang_program_link(program, rules)) {
                    throw new Rejection("glslang", glslang_program_get_info_log(program));
                }
                return use.apply(program);
            } finally {
                glslang_program_delete(program);
            }
        });
    }

    private static byte[] generate(long program, String stage, boolean debugInfo) {
        if (!glslang_program_map_io(program)) {
            throw new Rejection("glslang", glslang_program_get_info_log(program));
        }
        try (GLSLangSPVOptions options = GLSLangSPVOptions.calloc()) {
            options.disable_optimizer(true)
                    .generate_debug_info(debugInfo)
                    .emit_nonsemantic_shader_debug_info(debugInfo)
                    .emit_nonsemantic_shader_debug_source(debugInfo);
            glslang_program_set_source_file(program, STAGES.indexOf(stage), "shader." + stage);
            glslang_program_SPIRV_generate_with_options(program, STAGES.indexOf(stage), options);
        }
        return NativeWords.toBytes(glslang_program_SPIRV_get_ptr(program));
    }
}

package org.shaderules.oracle;

import static org.lwjgl.util.shaderc.SPV.*;
import static org.lwjgl.util.shaderc.SPVOptimizer.*;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.SPVBinary;
import org.lwjgl.util.shaderc.SPVDiagnostic;
import org.lwjgl.util.shaderc.SPVText;

/** spirv-as, spirv-dis, spirv-val and spirv-opt, in this process. */
public final class SpirvTools {
    /** The spirv-opt flags that do the job of the rule set {@code inline}. */
    public static final List<String> INLINE = List.of(
            "--wrap-opkill", "--merge-return", "--inline-entry-points-exhaustive", "--eliminate-dead-functions");

    private static final Pattern VERSION_COMMENT = Pattern.compile("; Version: 1\\.([0-6])");
    private static final int[] BY_MINOR_VERSION = {
        SPV_ENV_UNIVERSAL_1_0,
        SPV_ENV_UNIVERSAL_1_1,
        SPV_ENV_UNIVERSAL_1_2,
        SPV_ENV_UNIVERSAL_1_3,
        SPV_ENV_UNIVERSAL_1_4,
        SPV_ENV_UNIVERSAL_1_5,
        SPV_ENV_UNIVERSAL_1_6
    };

    private SpirvTools() {}

    /** Assembles as the version that a {@code ; Version: 1.x} comment names, or else as 1.3. */
    public static byte[] assemble(String text) {
        Matcher version = VERSION_COMMENT.matcher(text);
        return assemble(text, version.find() ? Integer.parseInt(version.group(1)) : 3);
    }

    public static byte[] assemble(String text, int minorVersion) {
        ByteBuffer code = MemoryUtil.memUTF8(text, false);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer binary = stack.callocPointer(1);
            call(
                    "spirv-as",
                    BY_MINOR_VERSION[minorVersion],
                    (context, diagnostic) -> spvTextToBinary(context, code, binary, diagnostic));
            return take(binary);
        } finally {
            MemoryUtil.memFree(code);
        }
    }

    /** Disassembles as spirv-dis does by default: with the header, indentation and friendly names. */
    public static String disassemble(byte[] module) {
        return disassemble(module, SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES);
    }

    /** Disassembles under {@code SPV_BINARY_TO_TEXT_OPTION} bits. */
    public static String disassemble(byte[] module, int options) {
        try (NativeWords code = new NativeWords(module);
                MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.callocPointer(1);
            call(
                    "spirv-dis",
                    SPV_ENV_UNIVERSAL_1_6,
                    (context, diagnostic) -> spvBinaryToText(context, code.words(), options, result, diagnostic));
            SPVText text = SPVText.create(result.get(0));
            String assembly = text.strString();
            spvTextDestroy(text);
            return assembly;
        }
    }

    /** Validates for Vulkan 1.3, with scalar block layout. */
    public static void validate(byte[] module) {
        validate(module, SPV_ENV_VULKAN_1_3);
    }

    /** Validates by the SPIR-V specification alone, which suits libraries and kernels. */
    public static void validateUniversal(byte[] module) {
        validate(module, SPV_ENV_UNIVERSAL_1_6);
    }

    public static byte[] optimize(byte[] module, String... flags) {
        return optimize(module, List.of(flags));
    }

    /** Runs spirv-opt with validation off. */
    public static byte[] optimize(byte[] module, List<String> flags) {
        long optimizer = spvOptimizerCreate(SPV_ENV_UNIVERSAL_1_6);
        long options = spvOptimizerOptionsCreate();
        try (NativeWords code = new NativeWords(module);
                MemoryStack stack = MemoryStack.stackPush()) {
            spvOptimizerOptionsSetRunValidator(options, false);
            for (String flag : flags) {
                if (!spvOptimizerRegisterPassFromFlag(optimizer, flag)) {
                    throw new IllegalArgumentException("spirv-opt has no flag " + flag);
                }
            }
            PointerBuffer binary = stack.callocPointer(1);
            if (spvOptimizerRun(optimizer, code.words(), binary, options) != SPV_SUCCESS) {
                throw new Rejection("spirv-opt", "failed with " + flags);
            }
            return take(binary);
        } finally {
            spvOptimizerOptionsDestroy(options);
            spvOptimizerDestroy(optimizer);
        }
    }

    private static void validate(byte[] module, int environment) {
        long options = spvValidatorOptionsCreate();
        try (NativeWords code = new NativeWords(module);
                MemoryStack stack = MemoryStack.stackPush()) {
            spvValidatorOptionsSetScalarBlockLayout(options, true);
            spvValidatorOptionsSetAllowLocalSizeId(options, true);
            // The binding has no setters for this struct.
            long binary = stack.ncalloc(SPVBinary.ALIGNOF, 1, SPVBinary.SIZEOF);
            MemoryUtil.memPutAddress(binary + SPVBinary.CODE, MemoryUtil.memAddress(code.bytes()));
            MemoryUtil.memPutAddress(binary + SPVBinary.WORDCOUNT, module.length / Integer.BYTES);
            call(
                    "spirv-val",
                    environment,
                    (context, diagnostic) ->
                            spvValidateWithOptions(context, options, SPVBinary.create(binary), diagnostic));
        } finally {
            spvValidatorOptionsDestroy(options);
        }
    }

    private static byte[] take(PointerBuffer result) {
        SPVBinary binary = SPVBinary.create(result.get(0));
        byte[] module = NativeWords.toBytes(binary.code());
        spvBinaryDestroy(binary);
        return module;
    }

    private static void call(String tool, int environment, Call call) {
        long context = spvContextCreate(environment);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.callocPointer(1);
            int status = call.status(context, result);
            String message = "status " + status;
            SPVDiagnostic diagnostic = SPVDiagnostic.createSafe(result.get(0));
            if (diagnostic != null) {
                message = diagnostic.errorString();
                spvDiagnosticDestroy(diagnostic);
            }
            if (status != SPV_SUCCESS) {
                throw new Rejection(tool, message);
            }
        } finally {
            spvContextDestroy(context);
        }
    }

    private interface Call {
        int status(long context, PointerBuffer diagnostic);
    }
}

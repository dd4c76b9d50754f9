package org.shaderules.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A shader in any format, which its name's extension tells, put before whichever oracles know that format. */
public final class Shader {
    private static final int OP_ENTRY_POINT = 15;
    private static final int GL_COMPUTE = 5;

    private final String name;
    private final byte[] bytes;
    private int @Nullable [] results;

    public Shader(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    public Shader(String name, String text) {
        this(name, text.getBytes(UTF_8));
    }

    public static Shader read(Path file) {
        try {
            return new Shader(file.getFileName().toString(), Files.readAllBytes(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String name() {
        return name;
    }

    public byte[] bytes() {
        return bytes;
    }

    public String extension() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    public boolean isGlsl() {
        return Glslang.STAGES.contains(extension());
    }

    public boolean isWgsl() {
        return extension().equals("wgsl");
    }

    public boolean isSpirv() {
        return extension().equals("spv") || extension().equals("spvasm");
    }

    /** The source, or a binary's disassembly. */
    public String text() {
        return extension().equals("spv") ? SpirvTools.disassemble(bytes) : new String(bytes, UTF_8);
    }

    /** The SPIR-V binary that this is, or assembles or compiles to. */
    public byte[] module() {
        return switch (extension()) {
            case "spv" -> bytes;
            case "spvasm" -> SpirvTools.assemble(text());
            default -> Glslang.compile(text(), extension());
        };
    }

    /** Throws a {@link Rejection} unless the shader is valid for Vulkan or WebGPU. */
    public void validate() {
        if (isWgsl()) {
            Tint.validate(text());
        } else {
            SpirvTools.validate(module());
        }
    }

    /** The buffer after a run; nothing for a stage other than compute, or where the machine cannot run it. */
    public Optional<int[]> results() {
        if (results == null) {
            if (isWgsl()) {
                results = text().contains("@compute") && Tint.canRun() ? Tint.run(text()) : null;
            } else {
                byte[] module = module();
                results = computes(module) && Vulkan.available() ? Vulkan.run(module) : null;
            }
        }
        return Optional.ofNullable(results);
    }

    /** Asserts that a rewritten form of this shader is valid and, where it can be run, computes the same. */
    public void assertPreservedBy(byte[] rewritten) {
        Shader after = new Shader(name, rewritten);
        after.validate();
        results().ifPresent(expected -> {
            int[] actual = after.results().orElseThrow();
            int cell = Arrays.mismatch(expected, actual);
            if (cell >= 0) {
                fail(
                        "what %s computes has changed: cell %s was %s and is %s",
                        name, cell, expected[cell], actual[cell]);
            }
        });
    }

    public void assertPreservedBy(String rewritten) {
        assertPreservedBy(rewritten.getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return name;
    }

    private static boolean computes(byte[] module) {
        IntBuffer words = ByteBuffer.wrap(module).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        for (int at = 5; at < words.limit(); at += Math.max(1, words.get(at) >>> 16)) {
            if ((words.get(at) & 0xFFFF) == OP_ENTRY_POINT) {
                return words.get(at + 1) == GL_COMPUTE;
            }
        }
        return false;
    }
}

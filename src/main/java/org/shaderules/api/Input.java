package org.shaderules.api;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;

/** One shader to read, with its formats settled. */
final class Input {
    private static final int SPIRV_MAGIC = 0x07230203;

    private final String name;
    private final byte[] bytes;
    private final Settings settings;
    private final Limits limits;
    private final Format format;
    private final Format outputFormat;

    Input(String name, byte[] bytes, Settings settings, Limits limits) {
        this.name = name;
        this.bytes = bytes;
        this.settings = settings;
        this.limits = limits;
        limits.require(Limit.INPUT_BYTES, bytes.length);
        format = settings.format()
                .or(() -> Format.of(name))
                .or(() -> opensAsSpirv(bytes) ? Optional.of(Format.SPV) : Optional.empty())
                .or(() -> settings.stage().map(stage -> Format.GLSL))
                .orElseThrow(() -> new UsageException(
                        Place.inFile(name),
                        "the name does not tell the format; end it in .spv, .spvasm, .wgsl, .glsl or a stage such as"
                                + " .frag, or give the language"));
        if (!format.isSpirv()) {
            limits.require(Limit.SOURCE_BYTES, bytes.length);
        }
        outputFormat = settings.outputFormat().orElse(format);
        if (outputFormat != format && !(format.isSpirv() && outputFormat.isSpirv())) {
            throw new UsageException(Place.inFile(name), format + " cannot be written as " + outputFormat);
        }
    }

    private static boolean opensAsSpirv(byte[] bytes) {
        int first = bytes.length < Integer.BYTES ? 0 : ByteBuffer.wrap(bytes).getInt();
        return first == SPIRV_MAGIC || first == Integer.reverseBytes(SPIRV_MAGIC);
    }

    String name() {
        return name;
    }

    /** The caller's array: never change it. */
    byte[] bytes() {
        return bytes;
    }

    Settings settings() {
        return settings;
    }

    Limits limits() {
        return limits;
    }

    Format format() {
        return format;
    }

    Format outputFormat() {
        return outputFormat;
    }

    /** Empty when neither the settings nor the name give one. */
    Optional<Stage> stage() {
        return settings.stage().or(() -> Stage.of(name));
    }
}

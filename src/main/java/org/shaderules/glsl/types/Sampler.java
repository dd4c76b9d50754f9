package org.shaderules.glsl.types;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Scalar;
import org.shaderules.source.Type;

/**
 * What the name of a sampler, texture, image or attachment type says about it.
 *
 * @param dimensions how many numbers give its size, the count of layers included
 */
record Sampler(Scalar component, int dimensions, boolean shadow) {
    private static final String[] KINDS = {"sampler", "texture", "image", "subpassInput", "attachmentEXT"};
    private static final Map<String, Sampler> KNOWN = new ConcurrentHashMap<>();

    static @Nullable Sampler of(Type type) {
        return type instanceof OpaqueType opaque ? parse(opaque.name()) : null;
    }

    static @Nullable Sampler parse(String name) {
        Sampler sampler = KNOWN.get(name);
        for (int i = 0; i < KINDS.length && sampler == null; i++) {
            int at = name.indexOf(KINDS[i]);
            Scalar component = at < 0 ? null : component(name.substring(0, at));
            if (component != null) {
                sampler = shaped(component, name.substring(at + KINDS[i].length()), KINDS[i]);
            }
            if (sampler != null) {
                KNOWN.put(name, sampler);
            }
        }
        return sampler;
    }

    private static @Nullable Sampler shaped(Scalar component, String shape, String kind) {
        boolean shadow = shape.endsWith("Shadow");
        int dimensions = switch (shadow ? shape.substring(0, shape.length() - "Shadow".length()) : shape) {
            case "1D", "Buffer" -> 1;
            case "2D", "Cube", "2DRect", "2DMS", "1DArray", "ExternalOES", "External2DY2YEXT" -> 2;
            case "3D", "2DArray", "CubeArray", "2DMSArray" -> 3;
            case "", "MS" -> kind.equals("subpassInput") || kind.equals("attachmentEXT") ? 2 : 0;
            default -> 0;
        };
        return dimensions == 0 ? null : new Sampler(component, dimensions, shadow);
    }

    private static @Nullable Scalar component(String prefix) {
        return switch (prefix) {
            case "", "__" -> Scalar.F32;
            case "i" -> Scalar.I32;
            case "u" -> Scalar.U32;
            case "f16" -> Scalar.F16;
            case "i64" -> Scalar.I64;
            case "u64" -> Scalar.U64;
            default -> null;
        };
    }
}

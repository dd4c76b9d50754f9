package org.shaderules.api;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** A small module to try rules on: main calls scale, which is x * 2 * 3, and then shade, which is y * 2. */
final class Products {
    static final String NAME = "products.spvasm";
    static final byte[] SHADER = read();

    static final String DOUBLE_BY_ADDING = """
            for spirv
            rule "add"
            when
                $product : OpFMul($x : left, right.isEverywhere(2.0))
            then
                edit.replace($product, add($x, $x));
            end
            """;

    private Products() {}

    /** A file whose conditions are on line 4, and whose action is on line 6. */
    static String rule(String conditions, String action) {
        return "for spirv\nrule \"r\"\nwhen\n    " + conditions + "\nthen\n    " + action + "\nend\n";
    }

    static Shaderules.Builder engine(String rules) {
        return Shaderules.builder().noCache().ruleText("mine.drl", rules);
    }

    static Result rewrite(Shaderules.Builder engine) {
        return engine.build().rewrite(NAME, SHADER);
    }

    private static byte[] read() {
        try (InputStream shader = Products.class.getResourceAsStream(NAME)) {
            return shader.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

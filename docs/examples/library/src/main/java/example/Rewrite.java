package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.shaderules.api.Result;
import org.shaderules.api.Shaderules;

public class Rewrite {
    private static final String SHADER = """
            fn haze(x: f32) -> f32 {
                if x > 0.25 { return 0.0; }
                return 1.0;
            }

            fn fade(x: f32) -> f32 {
                if x > 0.5 { return 0.5; }
                return x;
            }

            @fragment
            fn main(@location(0) x: f32) -> @location(0) vec4f {
                return vec4f(haze(x) * fade(x));
            }
            """;

    public static void main(String[] arguments) {
        Shaderules engine = Shaderules.builder().rules(arguments[0]).build();
        Result result = engine.rewrite("sky.wgsl", SHADER.getBytes(UTF_8));
        System.out.print(result.outputText());
        result.vetoes().forEach(veto -> System.out.println(veto.place() + ": " + veto.reason()));
    }
}

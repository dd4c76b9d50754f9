package org.shaderules.glsl.types;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shaderules.oracle.Glslang;
import org.shaderules.source.Builtin;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Literal;
import org.shaderules.source.MatrixType;
import org.shaderules.source.Mode;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Scalar;
import org.shaderules.source.Type;
import org.shaderules.source.VectorType;

/** Holds the table of functions against every prototype that glslang declares. */
class PrototypesTest {
    private static final Pattern PROTOTYPE = Pattern.compile("(?m)^(\\w+):  global (.*) \\1\\((.*)\\)");
    private static final Pattern TYPE =
            Pattern.compile("(?:(\\d)-component vector of |(\\d)X(\\d) matrix of )?(\\S+)(?: \\w*)?");
    private static final Pattern QUALIFIERS = Pattern.compile(
            "\\b(const \\(read only\\)|in|out|inout|highp|mediump|lowp|\\w*coherent|volatile|readonly|writeonly|nontemporal|nonprivate|restrict) ");

    /** Each of these takes memory that must stay in its place, or has outputs that glslang does not mark. */
    private static final Pattern MORE_OUTPUTS =
            Pattern.compile("atomic(Load|Store)|coop(Mat|Vec)(Load|Store|ReduceSum).*|tensorReadARM");

    private static final List<Prototype> KNOWN = Stream.of(Glslang.builtins("frag"), Glslang.builtins("rgen"))
            .flatMap(table -> PROTOTYPE.matcher(table).results())
            .filter(line ->
                    BuiltinFunctions.contains(line.group(1)) && !line.group().contains("in vector"))
            .map(Prototype::of)
            .distinct()
            .toList();

    private record Prototype(String name, String result, List<String> parameters) {
        static Prototype of(MatchResult line) {
            return new Prototype(
                    line.group(1),
                    line.group(2),
                    Stream.of(line.group(3).replaceAll("\\{.*}", "").split(","))
                            .filter(each -> !each.isBlank())
                            .toList());
        }

        BuiltinCall call() {
            return resolved(name, parameters.stream().map(PrototypesTest::type).toList());
        }

        Mode mode(int position) {
            String parameter = " " + parameters.get(position);
            return parameter.contains(" inout ") ? Mode.INOUT : parameter.contains(" out ") ? Mode.OUT : Mode.IN;
        }

        IntStream positions() {
            return IntStream.range(0, parameters.size());
        }
    }

    @Test
    void everyPrototypeHasASignatureWithItsOutputs() {
        assertThat(KNOWN).hasSizeGreaterThan(5000);
        assertThat(KNOWN.stream().filter(each -> {
                    Builtin ours = each.call().builtin();
                    return ours.isUnknown()
                            || !(MORE_OUTPUTS.matcher(each.name).matches()
                                    || each.positions().allMatch(at -> ours.mode(at) == each.mode(at)));
                }))
                .isEmpty();
    }

    @Test
    void everyResultThatIsANumberHasItsType() {
        assertThat(KNOWN.stream()
                        .filter(each -> type(each.result).scalar() != null)
                        .filter(each -> !each.call().type().equals(type(each.result))))
                .isEmpty();
    }

    @Test
    void theOffsetOfATextureLookupIsConstant() {
        List<Prototype> lookups = KNOWN.stream()
                .filter(each -> each.name.matches("(texture|sparseTexture).*Offset.*"))
                .toList();

        assertThat(lookups).isNotEmpty().allMatch(each -> {
            Builtin ours = each.call().builtin();
            return each.positions()
                    .allMatch(at -> ours.needsConstant(at)
                            == (each.mode(at) == Mode.IN
                                    && each.parameters.get(at).matches(".* int .*")));
        });
    }

    @ParameterizedTest
    @CsvSource({"findMSB,", "pack32,", "unpack16,", "packHalf2x16, uint", "noise2, vec2"})
    void anArgumentOfUnknownTypeGivesOnlyAResultThatAllSignaturesShare(String name, @Nullable String result) {
        assertThat(TypeNames.spelling(
                        resolved(name, List.of(OpaqueType.UNKNOWN)).type()))
                .isEqualTo(result);
    }

    private static BuiltinCall resolved(String name, List<Type> arguments) {
        BuiltinCall call = new BuiltinCall(Builtin.unknown(name));
        arguments.forEach(type -> call.add(new Literal(type, "0")));
        Overloads.resolve(call);
        return call;
    }

    private static Type type(String text) {
        Matcher parts = TYPE.matcher(QUALIFIERS.matcher(text).replaceAll("").strip());
        Type named = parts.matches() ? TypeNames.find(parts.group(4)) : null;
        if (!(named instanceof Scalar scalar)) {
            return named == null || parts.start(4) > 0 ? OpaqueType.UNKNOWN : named;
        }
        if (parts.group(2) != null) {
            return MatrixType.of(scalar, Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)));
        }
        return parts.group(1) == null ? scalar : VectorType.of(scalar, Integer.parseInt(parts.group(1)));
    }
}

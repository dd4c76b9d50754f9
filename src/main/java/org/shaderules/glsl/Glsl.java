package org.shaderules.glsl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.glsl.parse.Keywords;
import org.shaderules.glsl.parse.Parser;
import org.shaderules.glsl.parse.Surroundings;
import org.shaderules.glsl.preprocess.Configuration;
import org.shaderules.glsl.preprocess.Preprocessed;
import org.shaderules.glsl.preprocess.Preprocessor;
import org.shaderules.glsl.preprocess.SourceFile;
import org.shaderules.glsl.preprocess.Version;
import org.shaderules.glsl.preprocess.Words;
import org.shaderules.glsl.types.BuiltinFunctions;
import org.shaderules.glsl.types.BuiltinVariables;
import org.shaderules.glsl.types.Conversions;
import org.shaderules.glsl.types.Overloads;
import org.shaderules.glsl.types.Precisions;
import org.shaderules.glsl.types.TypeNames;
import org.shaderules.glsl.types.Typing;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Limits;
import org.shaderules.ir.Origin;
import org.shaderules.source.ArraySize;
import org.shaderules.source.ArrayType;
import org.shaderules.source.Attribute;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Declaration;
import org.shaderules.source.Declare;
import org.shaderules.source.Expression;
import org.shaderules.source.Feature;
import org.shaderules.source.Language;
import org.shaderules.source.Literal;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Reference;
import org.shaderules.source.Scalar;
import org.shaderules.source.Scope;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Statement;
import org.shaderules.source.Struct;
import org.shaderules.source.Type;
import org.shaderules.source.TypeName;
import org.shaderules.source.Variable;

/** What editing needs to know of GLSL, in the version and stage of one shader. */
final class Glsl implements Language {
    private static final String NONUNIFORM = "nonuniformEXT";

    private final Preprocessed input;
    private final Version version;
    private final Configuration configuration;
    private final Surroundings surroundings;

    Glsl(Preprocessed input, Configuration configuration, String stage) {
        this.input = input;
        this.configuration = configuration;
        version = input.version();
        surroundings = new Surroundings(
                stage,
                new BuiltinVariables(
                        version.es() ? version.number() : 0,
                        input.words().contains("GL_EXT_ray_tracing")
                                || input.words().contains("GL_NV_ray_tracing")),
                new Precisions(defaults(version, stage), version.stated(), input.precisionDoubtEnd()),
                configuration.limits());
    }

    private static Precisions.Defaults defaults(Version version, String stage) {
        if (version.stated() && !version.es()) {
            return Precisions.Defaults.DESKTOP;
        }
        return stage.isEmpty()
                ? Precisions.Defaults.ES_UNKNOWN_STAGE
                : stage.equals("fragment") ? Precisions.Defaults.ES_FRAGMENT : Precisions.Defaults.ES_OTHER;
    }

    Parser fileParser() {
        return new Parser(input, surroundings, null);
    }

    @Override
    public Limits limits() {
        return configuration.limits();
    }

    @Override
    public String name() {
        return "glsl";
    }

    @Override
    public int version() {
        return version.number();
    }

    @Override
    public boolean embedded() {
        return version.es();
    }

    @Override
    public boolean allows(Feature feature) {
        return switch (feature) {
            case SWITCH -> version.atLeast(130, 300);

            case FREE_LOOPS -> version.atLeast(110, 300);
            case DESCRIPTOR_SETS -> input.vulkan();
            case PRECISION -> version.es() || !version.stated() || input.vulkan();
            default -> false;
        };
    }

    @Override
    public boolean copyable(Type type) {
        return Copying.allowed(type, input);
    }

    @Override
    public boolean reserved(String name) {
        return reservedForFields(name) || BuiltinFunctions.contains(name);
    }

    /** After a dot, glslang takes {@code length} for the method. */
    @Override
    public boolean reservedForFields(String name) {
        return name.equals("length")
                || name.contains("__")
                || name.startsWith("GL_")
                || !Words.isIdentifier(name)
                || Keywords.isReserved(name)
                || TypeNames.find(name) != null
                || TypeNames.isTemplate(name)
                || input.macros().contains(name)
                || surroundings.builtins().knows(name)
                || surroundings.foreignNames().contains(name);
    }

    @Override
    public void resolve(Expression expression) {
        Typing.resolve(expression);
    }

    @Override
    public boolean fits(BuiltinCall call) {
        return Overloads.fits(call);
    }

    @Override
    public boolean converts(Type from, Type to) {
        boolean strict = version.es()
                && !input.words().contains("GL_EXT_shader_implicit_conversions")
                && !input.words().contains("GL_EXT_shader_explicit_arithmetic_types");
        return strict ? Conversions.same(from, to) : Conversions.exists(from, to);
    }

    @Override
    public @Nullable TypeName typeName(Type type) {
        List<ArraySize> sizes = new ArrayList<>();
        Type element = peel(type, sizes);
        String spelling = element instanceof Struct struct
                ? (struct.form() == Struct.Form.BLOCK ? "" : struct.name())
                : element instanceof OpaqueType opaque ? opaque.name() : TypeNames.spelling(element);
        if (spelling == null || spelling.isEmpty() || Conversions.isUnknown(element)) {
            return null;
        }
        TypeName name = new TypeName(spelling);
        name.resolve(type, element instanceof Struct struct && !spelling.startsWith("gl_") ? struct : null);
        name.addAll(sizes);
        return name;
    }

    /** Gives the innermost element, or the unknown type if a size cannot be written. */
    private Type peel(Type type, List<ArraySize> sizes) {
        Type element = type;
        while (element instanceof ArrayType array) {
            Expression size =
                    array.length() == ArrayType.UNKNOWN_LENGTH ? sizeName(array) : literal(Scalar.I32, array.length());
            if (size == null) {
                return OpaqueType.UNKNOWN;
            }
            sizes.add(new ArraySize(size));
            element = array.element();
        }
        return element;
    }

    /** Arrays sized by a specialisation constant are of one type only if they name the same constant. */
    private static @Nullable Expression sizeName(ArrayType array) {
        return array.size() instanceof Reference name && name.target().global() ? new Reference(name.target()) : null;
    }

    @Override
    public Literal literal(Scalar type, Number value) {
        String whole = Long.toUnsignedString(value.longValue());
        return new Literal(
                type,
                switch (type) {
                    case BOOL -> value.doubleValue() != 0 ? "true" : "false";
                    case F16 -> value.floatValue() + "hf";
                    case F32 -> Float.toString(value.floatValue());
                    case F64 -> value.doubleValue() + "lf";
                    case I8, U8 -> TypeNames.spelling(type) + "(" + whole + ")";
                    case I16 -> whole + "s";
                    case U16 -> whole + "us";
                    case U32 -> whole + "u";
                    case I64 -> whole + "l";
                    case U64 -> whole + "ul";
                    default -> whole;
                });
    }

    @Override
    public Declare declare(
            String name,
            Variable.Kind kind,
            Space space,
            Type type,
            @Nullable String precision,
            @Nullable Expression initializer) {
        Declare declare = new Declare();
        if (kind == Variable.Kind.CONST || kind == Variable.Kind.OVERRIDE) {
            declare.add(new Attribute(Attribute.Form.KEYWORD, "const"));
        } else if (initializer != null && isNonuniform(initializer)) {
            declare.add(new Attribute(Attribute.Form.KEYWORD, NONUNIFORM));
        }
        if (precision != null && allows(Feature.PRECISION)) {
            declare.add(new Attribute(Attribute.Form.KEYWORD, precision));
        }
        // Sizes go after the name, where every version takes them.
        List<ArraySize> sizes = new ArrayList<>();
        TypeName written = typeName(peel(type, sizes));
        if (written == null) {
            throw new Fault(Origin.UNKNOWN, "a variable is needed here, but none can have the type " + type);
        }
        declare.add(written);
        Variable variable = new Variable(name, kind, space, type);
        variable.addAll(sizes);
        variable.add(initializer);
        declare.add(variable);
        return declare;
    }

    /** An index that loses this mark on its way through a variable reads the wrong descriptor. */
    private boolean isNonuniform(Expression value) {
        if (value.type().scalar() == null
                || !value.type().scalar().integer()
                || !input.words().contains(NONUNIFORM)) {
            return false;
        }
        for (SourceNode node = value; node != null; node = node.following(value)) {
            if ((node instanceof BuiltinCall call && call.name().equals(NONUNIFORM))
                    || (node instanceof Reference reference
                            && reference.target().has(NONUNIFORM))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public @Nullable String precisionToHold(Expression value, SourceNode place) {
        return allows(Feature.PRECISION) ? surroundings.precisions().toHold(value, place) : null;
    }

    @Override
    public @Nullable String precisionOf(Expression expression) {
        return allows(Feature.PRECISION) ? surroundings.precisions().of(expression) : null;
    }

    @Override
    public @Nullable String defaultPrecision(Type type, SourceNode place) {
        return allows(Feature.PRECISION) ? surroundings.precisions().byDefault(type, place) : null;
    }

    @Override
    public int comparePrecision(Expression value, Declaration declaration, Type type) {
        return allows(Feature.PRECISION) ? surroundings.precisions().compare(value, declaration, type) : 0;
    }

    @Override
    public boolean losesDefaultPrecision(Call call) {
        return allows(Feature.PRECISION) && surroundings.precisions().defaultIsLost(call);
    }

    @Override
    public Expression parseExpression(String text, Scope scope) {
        return parser(text, scope).wholeExpression();
    }

    @Override
    public List<Statement> parseStatements(String text, Scope scope) {
        return parser(text, scope).allStatements();
    }

    @Override
    public List<SourceNode> parseDeclarations(String text, Scope scope) {
        return parser(text, scope).allDeclarations();
    }

    private Parser parser(String text, Scope scope) {
        SourceFile snippet = new SourceFile("the rule's text", text.getBytes(UTF_8));
        return new Parser(Preprocessor.run(snippet, configuration.forOutput()), surroundings, scope);
    }
}

package org.shaderules.glsl.types;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.ArrayType;
import org.shaderules.source.Attribute;
import org.shaderules.source.Field;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Space;
import org.shaderules.source.Struct;
import org.shaderules.source.Type;
import org.shaderules.source.Variable;

/** The variables that one shader uses without declaring them: the language's, and those that its host supplies. */
public final class BuiltinVariables {
    private static final String PREFIX = "gl_";
    private static final Map<String, String> DESCRIPTIONS = new HashMap<>(512);
    private static final Map<String, String> MEMBERS = new HashMap<>();

    static {
        for (Table.Row row : Table.rows("variables.txt")) {
            if (row.left().startsWith("struct ")) {
                MEMBERS.put(PREFIX + row.left().substring("struct ".length()), row.right());
            } else {
                for (String name : Table.names(row.right())) {
                    DESCRIPTIONS.put(PREFIX + name, row.left());
                }
            }
        }
    }

    private final int esVersion;
    private final boolean tracesRays;
    private final Map<String, Variable> variables = new HashMap<>();
    private final Map<String, Struct> structs = new HashMap<>();

    /** @param esVersion 0 unless the shader is GLSL ES, where builtins have precisions */
    public BuiltinVariables(int esVersion, boolean tracesRays) {
        this.tracesRays = tracesRays;
        this.esVersion = esVersion;
    }

    /** Whether the name is the language's, or the shader has used it without a declaration. */
    public boolean knows(String name) {
        return name.startsWith(PREFIX) || variables.containsKey(name);
    }

    public Variable variable(String name) {
        Variable variable = variables.get(name);
        if (variable == null) {
            variable = create(name);
            variables.put(name, variable);
        }
        return variable;
    }

    public @Nullable Struct struct(String name) {
        String members = MEMBERS.get(name);
        if (members != null && !structs.containsKey(name)) {
            Struct struct = new Struct(name, name.contains("Per") ? Struct.Form.BLOCK : Struct.Form.STRUCT);
            for (String member : members.split(",", -1)) {
                String[] parts = member.strip().split(" ", -1);
                struct.add(qualified(new Field(parts[1], Space.FUNCTION, type(parts[0])), "highp"));
            }
            structs.put(name, struct);
        }
        return structs.get(name);
    }

    private Variable create(String name) {
        String description = DESCRIPTIONS.get(name);
        for (int end = name.length();
                description == null && name.startsWith(PREFIX) && end > 0;
                end = Math.min(end - 1, 32)) {
            description = DESCRIPTIONS.get(name.substring(0, end) + "*");
        }
        if (description == null) {
            return new Variable(name, Variable.Kind.VAR, Space.OTHER, OpaqueType.UNKNOWN);
        }
        String[] parts = description.split(" ", -1);
        Space space = switch (parts[0]) {
            case "in" -> Space.INPUT;
            case "repacked" -> tracesRays ? Space.OTHER : Space.INPUT;
            case "out" -> Space.OUTPUT;
            case "uniform" -> Space.UNIFORM;
            default -> Space.PRIVATE;
        };
        Variable.Kind kind = space == Space.PRIVATE ? Variable.Kind.CONST : Variable.Kind.VAR;
        Variable variable = new Variable(name, kind, space, type(parts[parts.length - 1]));
        boolean lowerIn100 = esVersion == 100 && (name.equals("gl_FragCoord") || name.equals("gl_PointSize"));
        return parts.length == 2 ? variable : qualified(variable, lowerIn100 ? "mediump" : parts[1]);
    }

    private Variable qualified(Variable variable, String precision) {
        if (esVersion != 0) {
            variable.add(new Attribute(Attribute.Form.KEYWORD, precision));
        }
        return variable;
    }

    private Type type(String text) {
        if (text.endsWith("]")) {
            int open = text.lastIndexOf('[');
            String length = text.substring(open + 1, text.length() - 1);
            return new ArrayType(
                    type(text.substring(0, open)),
                    length.isEmpty() ? ArrayType.UNKNOWN_LENGTH : Integer.parseInt(length));
        }
        return Objects.requireNonNull(text.startsWith(PREFIX) ? struct(text) : TypeNames.find(text), text);
    }
}

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;

/**
 * Writes a class for each SPIR-V opcode, with an accessor for each operand, and the class {@code Op}. It runs from
 * source before anything is compiled: {@code java OpClasses.java PROJECT OUTPUT}. An opcode whose class is written by
 * hand is left out.
 */
final class OpClasses {
    private static final String PACKAGE = "org/shaderules/spirv";
    private static final String HEAD = """
            // Generated from the Khronos grammar by src/build/OpClasses.java. Do not edit.
            package org.shaderules.spirv;

            """;
    private static final String COMMUTATIVE =
            "Op([IF](Add|Mul)|Bitwise(And|Or|Xor)|Logical(And|Or)|(I|Logical|FOrd|FUnord)(Not)?Equal)";
    private static final int FIRST_OPERAND_FIELD = 9;
    /** The JIT compiler leaves a huge method to the interpreter. */
    private static final int OPCODES_PER_METHOD = 64;

    private static final Map<String, String> SUPERCLASSES = Map.ofEntries(
            Map.entry("OpAccessChain", "AccessChain"),
            Map.entry("OpInBoundsAccessChain", "AccessChain"),
            Map.entry("OpBranch", "Terminator"),
            Map.entry("OpBranchConditional", "Terminator"),
            Map.entry("OpSwitch", "Terminator"),
            Map.entry("OpUnreachable", "Terminator"),
            Map.entry("OpReturn", "Return"),
            Map.entry("OpReturnValue", "Return"),
            Map.entry("OpKill", "Abort"),
            Map.entry("OpTerminateInvocation", "Abort"),
            Map.entry("OpIgnoreIntersectionKHR", "Abort"),
            Map.entry("OpTerminateRayKHR", "Abort"),
            Map.entry("OpEmitMeshTasksEXT", "Abort"),
            Map.entry("OpAbortKHR", "Abort"),
            Map.entry("OpSelectionMerge", "Merge"));

    /** Better names than the grammar's, for an operand of one opcode or of any. */
    private static final Map<String, String> RENAMED = Map.ofEntries(
            Map.entry("operand1", "left"),
            Map.entry("operand2", "right"),
            Map.entry("OpSelect.object1", "whenTrue"),
            Map.entry("OpSelect.object2", "whenFalse"),
            Map.entry("OpSwitch.default", "defaultTarget"),
            Map.entry("OpTypePointer.type", "pointee"),
            Map.entry("OpTypeStruct.member0TypeMember1Type", "members"),
            Map.entry("OpTypeFunction.parameter0TypeParameter1Type", "parameters"),
            Map.entry("OpEntryPoint.entryPoint", "target"),
            Map.entry("OpMemberName.type", "structureType"));

    /** What every instruction already answers. */
    private static final Set<String> TAKEN = Set.of(
            "type",
            "function",
            "block",
            "id",
            "op",
            "opcode",
            "module",
            "next",
            "previous",
            "list",
            "offset",
            "origin",
            "array",
            "constant",
            "mergeBlock");

    private final Set<String> valueEnums = new HashSet<>();
    private final Set<String> bitEnums = new HashSet<>();
    private final Set<String> parameterised = new HashSet<>();

    public static void main(String[] arguments) throws IOException {
        new OpClasses().write(Path.of(arguments[0]), Path.of(arguments[1]).resolve(PACKAGE));
    }

    private void write(Path project, Path output) throws IOException {
        List<String[]> rows =
                Files.readAllLines(project.resolve("src/main/resources/" + PACKAGE + "/grammar/core.tsv")).stream()
                        .map(line -> line.split("\t", -1))
                        .toList();
        rows.stream().filter(row -> row[0].equals("kind")).forEach(this::noteKind);
        Files.createDirectories(output);
        StringBuilder numbers = new StringBuilder();
        Map<Integer, StringBuilder> cases = new TreeMap<>();
        for (String[] row : rows.stream().filter(row -> row[0].equals("op")).toList()) {
            String type = row[2].equals("OpLabel") ? "Block" : row[2];
            numbers.append("    public static final int %s = %s;\n".formatted(row[2].substring(2), row[1]));
            cases.computeIfAbsent(Integer.parseInt(row[1]) / OPCODES_PER_METHOD, group -> new StringBuilder())
                    .append("            case %s: return new %s();\n".formatted(row[1], type));
            if (Files.exists(project.resolve("src/main/java/" + PACKAGE + "/" + type + ".java"))) {
                Files.deleteIfExists(output.resolve(type + ".java"));
            } else {
                update(output.resolve(type + ".java"), opcodeClass(row));
            }
        }
        update(output.resolve("Op.java"), opClass(numbers, cases));
    }

    private static String opClass(StringBuilder numbers, Map<Integer, StringBuilder> cases) {
        StringBuilder groups = new StringBuilder();
        StringBuilder methods = new StringBuilder();
        cases.forEach((group, arms) -> {
            groups.append("            case %d: return create%d(opcode);\n".formatted(group, group));
            methods.append(factory("private static Object create" + group, "opcode", arms));
        });
        return HEAD
                + """
                /** The number of each opcode. Factories return Object, or the verifier would load every class they name. */
                public final class Op {
                %s
                    private Op() {}
                %s%s}
                """.formatted(
                        numbers, factory("static Object create", "opcode / " + OPCODES_PER_METHOD, groups), methods);
    }

    private static String factory(String head, String selector, StringBuilder arms) {
        return """

                    %s(int opcode) {
                        switch (%s) {
                %s            default: return new Instruction();
                        }
                    }
                """.formatted(head, selector, arms);
    }

    private void noteKind(String[] row) {
        if (row[2].endsWith("Enum")) {
            (row[2].equals("ValueEnum") ? valueEnums : bitEnums).add(row[1]);
        }
        if (Boolean.parseBoolean(row[4])) {
            parameterised.add(row[1]);
        }
    }

    /** An untouched file keeps its date, and is not compiled again. */
    private static void update(Path file, String text) throws IOException {
        if (!Files.exists(file) || !Files.readString(file).equals(text)) {
            Files.writeString(file, text);
        }
    }

    private String opcodeClass(String[] row) {
        String name = row[2];
        List<String> members = new ArrayList<>(List.of("    %s() {}\n".formatted(name)));
        Set<String> used = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (int field = FIRST_OPERAND_FIELD; field < row.length; field++) {
            String[] operand = row[field].split(":", 3);
            String kind = operand[0];
            String accessor = accessorName(name, operand[2].isEmpty() ? kind : operand[2]);
            boolean inherited = kind.startsWith("IdResult") || accessor.equals("mergeBlock");
            names.add(kind.startsWith("IdResult") ? "" : accessor);
            if (!inherited && used.add(accessor)) {
                members.add(accessor(accessor, kind, operand[1], field - FIRST_OPERAND_FIELD + 1));
            }
            if (kind.equals("LiteralString") || parameterised.contains(kind)) {
                break; // What follows has no fixed place.
            }
        }
        members.add("    @Override\n    String operandNames() {\n        return \"%s\";\n    }\n"
                .formatted(String.join(",", names)));
        members.removeIf(String::isEmpty);
        return HEAD
                + "public final class %s extends %s {\n%s}\n"
                        .formatted(name, superclass(row), String.join("\n", members));
    }

    private static String superclass(String[] row) {
        if (row[2].startsWith("OpType") && !row[2].equals("OpTypeForwardPointer") && !row[2].contains("Continued")) {
            return "Type";
        }
        if (row[row.length - 1].startsWith("ImageOperands:")) {
            return "ImageAccess";
        }
        if (row[2].matches(COMMUTATIVE)) {
            return "Commutative";
        }
        if (row[2].matches("OpCompositeConstruct|OpCompositeInsert|OpVectorShuffle")) {
            return "Gathering";
        }
        if (row[4].matches("Arithmetic|Bit|Relational_and_Logical|Conversion")) {
            return "Operation";
        }
        boolean constant = row[4].equals("Constant-Creation") && !row[2].contains("Continued");
        return constant ? "Constant" : SUPERCLASSES.getOrDefault(row[2], "Instruction");
    }

    private static String accessorName(String opcode, String grammarName) {
        StringBuilder joined = new StringBuilder();
        for (String word : grammarName.replace("~ref~", "ref").trim().split("[^A-Za-z0-9]+")) {
            if (joined.isEmpty()) {
                boolean capitals = word.equals(word.toUpperCase(Locale.ROOT));
                joined.append(
                        capitals
                                ? word.toLowerCase(Locale.ROOT)
                                : Character.toLowerCase(word.charAt(0)) + word.substring(1));
            } else {
                joined.append(Character.toUpperCase(word.charAt(0))).append(word.substring(1));
            }
        }
        String name =
                RENAMED.getOrDefault(opcode + "." + joined, RENAMED.getOrDefault(joined.toString(), joined.toString()));
        boolean free = SourceVersion.isName(name) && (!TAKEN.contains(name) || name.equals("mergeBlock"));
        return free ? name : "the" + Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    private String accessor(String name, String kind, String quantifier, int position) {
        String type;
        String value;
        if (kind.startsWith("Id")) {
            boolean label = name.endsWith("Label") || name.equals("defaultTarget");
            boolean isType = name.endsWith("Type") || name.equals("pointee");
            type = label ? "Block" : isType ? "Type" : "Instruction";
            value = (label ? "blockAt(" : isType ? "typeAt(" : "operandAt(") + position + ")";
        } else if (kind.equals("LiteralString") || valueEnums.contains(kind)) {
            type = "String";
            value = kind.equals("LiteralString")
                    ? "stringAt(" + position + ")"
                    : "enumerantAt(\"" + kind + "\", " + position + ")";
        } else if (kind.equals("LiteralInteger") || bitEnums.contains(kind)) {
            type = "int";
            value = "word(" + position + ")";
        } else {
            return "";
        }
        if (quantifier.equals("*")) {
            if (type.equals("String")) {
                return "";
            }
            value = (type.equals("int") ? "wordsFrom(" : "operandsFrom(") + position + ")";
            type = "org.eclipse.collections.api.list."
                    + (type.equals("int") ? "primitive.IntList" : "ListIterable<Instruction>");
        } else if (quantifier.equals("?")) {
            value = "wordCount() > " + position + " ? " + value + " : " + (type.equals("int") ? "0" : "null");
            type = type.equals("int") ? type : "@org.jspecify.annotations.Nullable " + type;
        }
        return "    public %s %s() {\n        return %s;\n    }\n".formatted(type, name, value);
    }
}

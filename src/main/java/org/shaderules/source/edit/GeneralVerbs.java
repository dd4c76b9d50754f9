package org.shaderules.source.edit;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Node;
import org.shaderules.source.Attribute;
import org.shaderules.source.Block;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Declaration;
import org.shaderules.source.Declare;
import org.shaderules.source.Empty;
import org.shaderules.source.Expression;
import org.shaderules.source.Feature;
import org.shaderules.source.Field;
import org.shaderules.source.Function;
import org.shaderules.source.Scopes;
import org.shaderules.source.Shader;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;
import org.shaderules.source.Variable;
import org.shaderules.source.Word;

/** The verbs that any rewrite may need. Text may have holes, {@code {}}, each filled by the next of the values after it. */
public abstract class GeneralVerbs {
    final Workshop shop;
    final Templates templates;
    final Headers headers;
    final Globals globals;
    private final Placement placement;
    private final Declarations declarations;

    GeneralVerbs(Shader shader) {
        shop = new Workshop(shader);
        templates = new Templates(shop);
        headers = new Headers(shop);
        globals = new Globals(shop);
        placement = new Placement(shop, templates, headers, globals);
        declarations = new Declarations(shop, headers, globals);
    }

    public Shader shader() {
        return shop.shader;
    }

    /** Replaces an expression by another, which may be built from it or its parts. */
    public Expression replace(Expression old, Expression with) {
        return placement.replace(old, with);
    }

    /** Replaces an expression by shader text, such as {@code "clamp({}, 0.0, 1.0)"}. */
    public Expression replace(Expression old, String text, Object... holes) {
        return placement.replace(old, Builders.code(text, holes));
    }

    /** Replaces a statement, or all those of a body, by any number. One in a loop's header is first brought out of it. */
    public void replace(Statement old, Statement... with) {
        placement.replace(old, null, Arrays.asList(with));
    }

    /** The same, from shader text. */
    public void replace(Statement old, String text, Object... holes) {
        placement.replace(old, text, Arrays.asList(holes));
    }

    /** Declares a global or local variable anew, as in {@code "const float gain = 2.0;"}, and has its uses follow. */
    public Variable replace(Variable old, String text, Object... holes) {
        if (old.declare() == null || old instanceof Field) {
            throw new IllegalArgumentException(
                    old.name() + " is a parameter, a member or built in, so it cannot be declared anew");
        }
        declarations.holder(old);
        return placement.redeclare(old, text, Arrays.asList(holes));
    }

    /** Inserts statements that run right before another, each time that it runs. */
    public void before(Statement next, Statement... statements) {
        placement.before(next, null, Arrays.asList(statements));
    }

    /** The same, from shader text. */
    public void before(Statement next, String text, Object... holes) {
        placement.before(next, text, Arrays.asList(holes));
    }

    /** Inserts statements that run right after another has run to its end. */
    public void after(Statement previous, Statement... statements) {
        placement.after(previous, null, Arrays.asList(statements));
    }

    /** The same, from shader text. */
    public void after(Statement previous, String text, Object... holes) {
        placement.after(previous, text, Arrays.asList(holes));
    }

    /** Inserts statements at the start of a block, such as the body of a function or a loop. */
    public void prepend(Block block, Statement... statements) {
        placement.fill(shop.prepend(block, new Empty()), null, Arrays.asList(statements));
    }

    /** The same, from shader text. */
    public void prepend(Block block, String text, Object... holes) {
        placement.fill(shop.prepend(block, new Empty()), text, Arrays.asList(holes));
    }

    /** Inserts statements at the end of a block, but before any {@code continuing} or {@code break if}. */
    public void append(Block block, Statement... statements) {
        placement.fill(shop.append(block, new Empty()), null, Arrays.asList(statements));
    }

    /** The same, from shader text. */
    public void append(Block block, String text, Object... holes) {
        placement.fill(shop.append(block, new Empty()), text, Arrays.asList(holes));
    }

    /** Erases a statement, a declaration, an attribute, an argument or an initialiser; or a function with its prototypes. */
    public void erase(Node node) {
        declarations.erase((SourceNode) node);
    }

    /** Renames a declaration and all its uses. If the name is taken, a number is added when the shader is printed. */
    public void rename(Declaration declaration, String name) {
        if (!shop.wgsl && declaration instanceof Function function && function.entryPoint()) {
            throw new IllegalArgumentException("main keeps its name; to run code around it, use prepend and append");
        }
        if (name.isEmpty()
                || Character.isDigit(name.charAt(0))
                || !name.codePoints().allMatch(Character::isUnicodeIdentifierPart)) {
            throw new IllegalArgumentException("'" + name + "' is not a name");
        }
        shop.changes.rename(declaration, name);
    }

    /** Changes one qualifier or attribute into another, such as {@code varying} into {@code in}. */
    public void rename(Attribute attribute, String name) {
        declarations.rename(attribute, name);
    }

    /** Has a call go to another builtin, with the same arguments. */
    public BuiltinCall rename(BuiltinCall call, String name) {
        return declarations.rename(call, name);
    }

    /** Declares a variable before a statement, with the type of its first value. */
    public Variable declareBefore(Statement next, String name, Object value) {
        headers.free(next);
        return Workshop.variableOf(shop.before(next, variable(name, placement.value(value, next, null), next)));
    }

    /** Declares a variable at the start of a function, with the type of its first value. */
    public Variable declareAtEntry(Function function, String name, Object value) {
        Empty marker = shop.prepend(Objects.requireNonNull(function.body(), "the function has no body"), new Empty());
        return Workshop.variableOf(
                shop.changes.replace(marker, variable(name, placement.value(value, marker, null), marker)));
    }

    private Declare variable(String name, Expression value, Statement place) {
        return shop.local(
                name, Variable.Kind.VAR, value.type(), shop.language.precisionToHold(value, place), value, place);
    }

    /** Adds declarations at module scope, before the first function, and gives the last thing that they declare. */
    public @Nullable Declaration addGlobal(String text, Object... holes) {
        Declaration last = null;
        for (SourceNode line : templates.declarations(text, placement.make(Arrays.asList(holes), shop.shader, null))) {
            globals.add(line);
            for (Declaration declaration : Scopes.declaredBy(line)) {
                last = declaration;
            }
        }
        return last;
    }

    /** Gives a variable a first value, in place of any that it has. */
    public void setInitializer(Variable variable, Object value) {
        Expression old = variable.initializer();
        placement.replace(old != null ? old : shop.changes.insert(variable, new Word(""), null), value);
    }

    /**
     * Sets a qualifier, an attribute or a {@code layout} item, adding it if it is not there: {@code "flat"}, {@code
     * "binding", 2} or {@code "interpolate", "linear", "sample"}. In GLSL, one with a value goes into the layout.
     */
    public void setAttribute(SourceNode node, String name, Object... values) {
        List<Expression> arguments = Arrays.stream(values)
                .map(value -> value instanceof String word ? new Word(word) : placement.value(value, node, null))
                .toList();
        declarations.setAttribute(node, name, arguments);
    }

    /** Moves the resource that a {@code binding} attribute stands on to a descriptor set and a binding. */
    public void setBinding(Attribute old, int descriptorSet, int binding) {
        if (descriptorSet < 0 || binding < 0) {
            throw new IllegalArgumentException("there is no set " + descriptorSet + ", binding " + binding);
        }
        if (descriptorSet != old.descriptorSet() && !old.shader().language().allows(Feature.DESCRIPTOR_SETS)) {
            throw new IllegalArgumentException("GLSL for OpenGL has no descriptor sets");
        }
        SourceNode resource = Workshop.parentOf(old);
        // OpenGL has no sets, so none is written unless it changes.
        if (descriptorSet != old.descriptorSet()) {
            setAttribute(resource, shop.wgsl ? "group" : "set", descriptorSet);
        }
        if (binding != old.number()) {
            shop.changes.replace(Objects.requireNonNull(old.value()), shop.number(binding));
        }
    }

    /** Adds {@code #extension name : require}, or in WGSL {@code enable name}, unless it is there. */
    public void requireExtension(String name) {
        declarations.setExtension(name, true);
    }

    /** Takes out the lines that name an extension. */
    public void dropExtension(String name) {
        declarations.setExtension(name, false);
    }

    /** Changes what follows GLSL's {@code #version}, such as {@code 330 core}. */
    public void setVersion(String version) {
        if (shop.wgsl) {
            throw new IllegalArgumentException("WGSL has no versions");
        }
        shop.changes.setVersion(version);
    }
}

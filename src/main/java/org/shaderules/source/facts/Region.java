package org.shaderules.source.facts;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Access;
import org.shaderules.source.Attribute;
import org.shaderules.source.Declare;
import org.shaderules.source.Expression;
import org.shaderules.source.Field;
import org.shaderules.source.Index;
import org.shaderules.source.Length;
import org.shaderules.source.Member;
import org.shaderules.source.Places;
import org.shaderules.source.Reference;
import org.shaderules.source.Scalar;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Struct;
import org.shaderules.source.TypeName;
import org.shaderules.source.Variable;
import org.shaderules.source.VectorType;

/**
 * The part of a variable that a GLSL expression such as {@code s.lights[i].xy} names.
 *
 * @param root null for memory behind a buffer reference
 * @param path the members and elements that lead to it, such as {@code .lights} and {@code [2]}; {@code [?]} is any element
 * @param components those of the vector at the end of the path, out of {@code xyzw}
 */
public record Region(@Nullable Variable root, List<String> path, String components) {
    /** Regions can overlap only if these are equal, so rules join on it. */
    public record Storage(Space space, @Nullable Variable variable) {}

    private static final String ANY_ELEMENT = "[?]";
    private static final String ALL = "xyzw";
    private static final Region ADDRESSED = new Region(null, List.of(), ALL);

    /** Null if the expression is a value that lies in no variable. */
    public static @Nullable Region of(Expression place) {
        Deque<Access> steps = new ArrayDeque<>();
        Expression part = place;
        for (; part instanceof Access access; part = access.base()) {
            if (Places.holdsAddress(access.base())) {
                return ADDRESSED;
            }
            steps.push(access);
        }
        if (!(part instanceof Reference reference)) {
            return null;
        }
        List<String> path = new ArrayList<>(steps.size());
        String components = ALL;
        for (Access step : steps) {
            if (step.base().type() instanceof VectorType) {
                components = select(components, step);
            } else if (step instanceof Index element) {
                Number index = element.index().constantValue();
                path.add(index == null ? ANY_ELEMENT : "[" + index + "]");
            } else if (step instanceof Member member && member.field() != null) {
                path.add("." + member.name());
            } else {
                break;
            }
        }
        return new Region(reference.target(), path, components);
    }

    /** The regions outside any function's locals that some code names and that can change, each once. */
    public static List<Region> globalsIn(SourceNode code) {
        Set<Region> found = new LinkedHashSet<>();
        for (SourceNode node = code; node != null; node = node.following(code)) {
            Region region = node instanceof Expression place && isUsedWhole(place) ? of(place) : null;
            if (region != null && region.global() && (region.root == null || region.root.mutable())) {
                found.add(region);
            }
        }
        return List.copyOf(found);
    }

    private static boolean isUsedWhole(Expression place) {
        boolean narrowed =
                place.parent() instanceof Access access && access.base() == place && !Places.holdsAddress(place);
        return (place instanceof Access || place instanceof Reference)
                && !narrowed
                && !(place.parent() instanceof Length);
    }

    private static String select(String components, Access step) {
        if (step instanceof Index element) {
            Number index = element.index().constantValue();
            return index != null && index.longValue() >= 0 && index.longValue() < components.length()
                    ? String.valueOf(components.charAt(index.intValue()))
                    : components;
        }
        if (!(step.type() instanceof Scalar || step.type() instanceof VectorType)) {
            return components;
        }
        StringBuilder selected = new StringBuilder();
        for (char letter : ((Member) step).name().toCharArray()) {
            selected.append(components.charAt("xyzwrgbastpq".indexOf(letter) % ALL.length()));
        }
        return selected.toString();
    }

    public Space space() {
        return root == null ? Space.STORAGE : root.space();
    }

    public boolean global() {
        return root == null || root.global();
    }

    public Storage storage() {
        return new Storage(
                space(), space() == Space.STORAGE || (space() == Space.WORKGROUP && block() != null) ? null : root);
    }

    public boolean mayOverlap(@Nullable Region other) {
        if (other == null || !storage().equals(other.storage())) {
            return false;
        }
        if (root == null || other.root == null) {
            return true;
        }
        if (root != other.root) {
            // Two blocks are views of one memory if they are shared, or are buffers with one binding.
            return !Objects.equals(block(), other.block()) && (space() == Space.WORKGROUP || sameBinding(other));
        }
        for (int i = 0; i < Math.min(path.size(), other.path.size()); i++) {
            String mine = path.get(i);
            String theirs = other.path.get(i);
            if (!mine.equals(theirs) && !mine.equals(ANY_ELEMENT) && !theirs.equals(ANY_ELEMENT)) {
                return false;
            }
        }
        return components.chars().anyMatch(component -> other.components.indexOf(component) >= 0);
    }

    /** The declaration of the interface block that it lies in. */
    private @Nullable SourceNode block() {
        SourceNode declaration = root instanceof Field field && field.struct() != null
                ? field.struct().enclosing(Declare.class)
                : root == null ? null : root.declare();
        TypeName type = declaration == null ? null : declaration.child(TypeName.class);
        return type != null && type.type() instanceof Struct struct && struct.form() == Struct.Form.BLOCK
                ? declaration
                : null;
    }

    private boolean sameBinding(Region other) {
        long binding = layout("binding", -1);
        return binding >= 0 && binding == other.layout("binding", -1) && layout("set", 0) == other.layout("set", 0);
    }

    private long layout(String item, long otherwise) {
        SourceNode block = block();
        Attribute attribute = block == null ? null : block.attribute(item);
        Expression value = attribute == null ? null : attribute.value();
        Number number = value == null ? null : value.constantValue();
        return number == null ? otherwise : number.longValue();
    }

    @Override
    public String toString() {
        return (root == null ? "memory behind a reference" : root.name())
                + String.join("", path)
                + (components.equals(ALL) ? "" : "." + components);
    }
}

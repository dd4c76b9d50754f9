package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Block;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Declaration;
import org.shaderules.source.Declare;
import org.shaderules.source.Feature;
import org.shaderules.source.Function;
import org.shaderules.source.Named;
import org.shaderules.source.Prototype;
import org.shaderules.source.Scopes;
import org.shaderules.source.Shader;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Struct;
import org.shaderules.source.TypeName;
import org.shaderules.source.Verbatim;

/** Edits at module scope, where in GLSL a declaration must stand before its uses. */
final class Globals {
    private final Workshop shop;

    private final LineOrder order = new LineOrder();
    private final Set<Function> movedDown = new UnifiedSet<>(0);

    /** The variables and structs whose names are also the language's; null until asked for. */
    private @Nullable List<Declaration> namesakes;

    private @Nullable List<Verbatim> precisionStatements;

    Globals(Workshop shop) {
        this.shop = shop;
    }

    /** The module-scope line that a node is part of. */
    static SourceNode lineOf(SourceNode node) {
        SourceNode line = node.function() != null ? Objects.requireNonNull(node.function()) : node;
        while (line.parent() != null && !(line.parent() instanceof Shader)) {
            line = Workshop.parentOf(line);
        }
        return line;
    }

    /** The line from which on a global can be named; null for one of the language's own. */
    private static @Nullable SourceNode introduction(@Nullable Declaration used) {
        if (used instanceof Function function && !function.prototypes().isEmpty()) {
            SourceNode prototype = lineOf(function.prototypes().get(0));
            return prototype instanceof Prototype && prototype.attached()
                    ? prototype
                    : function.attached() ? function : null;
        }
        return used != null && used.attached() && used.function() == null ? lineOf(used) : null;
    }

    /** The last of the lines that some code depends on. */
    private @Nullable SourceNode lastNeeded(SourceNode code) {
        SourceNode last = null;
        for (SourceNode node = code; node != null; node = node.following(code)) {
            SourceNode needed =
                    node instanceof Named use && !(node instanceof Declaration) ? introduction(use.named()) : null;
            if (needed != null && (last == null || order.precedes(last, needed))) {
                last = needed;
            }
        }
        return last;
    }

    /** Moves a function down, leaving a prototype, if code that is to go into it names something declared after it. */
    void makeVisible(SourceNode code, Function user) {
        if (shop.language.allows(Feature.ANY_ORDER) || order.precedes(lineOf(code), user)) {
            return;
        }
        SourceNode needed = lastNeeded(code);
        if (needed != null) {
            keepBelow(user, needed);
        }
    }

    /** Whether making a callee's names visible would move its caller past a {@code precision} statement. */
    boolean movesPastPrecision(Call call) {
        if (precisionStatements == null) {
            precisionStatements = shop.shader.children(Verbatim.class).stream()
                    .filter(Verbatim::setsPrecision)
                    .toList();
        }
        SourceNode caller = lineOf(call);
        for (Verbatim statement : precisionStatements) {
            if (statement.attached()
                    && order.precedes(caller, statement)
                    && order.precedes(statement, lineOf(call.callee()))) {
                SourceNode needed = lastNeeded(call.callee());
                if (needed != null && order.precedes(statement, needed)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A GLSL global that hides, at a call, some builtin that the callee uses; null if there is none. */
    @Nullable
    Declaration hiderOfBuiltin(Call call) {
        if (namesakes == null) {
            namesakes = shop.wgsl
                    ? List.of()
                    : shop.shader.children(Declare.class).stream()
                            .flatMap(line -> Scopes.declaredBy(line).stream())
                            .filter(global -> shop.language.reserved(global.name()))
                            .toList();
        }
        for (Declaration global : namesakes) {
            if (global.attached()
                    && order.precedes(lineOf(global), lineOf(call))
                    && call.callee().all(BuiltinCall.class).stream()
                            .anyMatch(builtin -> builtin.name().equals(global.name()))) {
                return global;
            }
        }
        return null;
    }

    /** Moves a function down, leaving a prototype, if it stands above a line. */
    void keepBelow(Function function, SourceNode line) {
        if (!order.precedes(function, line)) {
            return;
        }
        if (function.called() && function.prototypes().isEmpty()) {
            Prototype prototype = new Prototype(function, SourceNode.NONE);
            for (SourceNode part = function.firstChild();
                    part != null && !(part instanceof Block);
                    part = part.nextSibling()) {
                prototype.add(Workshop.copy(part));
            }
            shop.changes.insert(shop.shader, prototype, function);
        }
        // Code that is pasted into it later comes with its conversions spelled out.
        if (movedDown.add(function)) {
            shop.spellOutConversions(function);
        }
        shop.changes.moveAfter(function, line);
        order.moved(function);
    }

    /** Adds a line before the first function, or later if it needs something that is declared later. */
    void add(SourceNode line) {
        SourceNode needed = shop.language.allows(Feature.ANY_ORDER) ? null : lastNeeded(line);
        SourceNode before = shop.shader.firstChild();
        while (before != null && !(before instanceof Function)) {
            before = before.nextSibling();
        }
        // New functions keep the order in which they came, as they may call each other.
        while (before != null && before.firstToken() == SourceNode.NONE) {
            before = before.nextSibling();
        }
        boolean later = needed != null && before != null && !order.precedes(needed, before);
        shop.changes.insert(
                shop.shader, line, later ? Objects.requireNonNull(needed).nextSibling() : before);
    }

    void erase(Function function) {
        for (Prototype prototype : function.prototypes()) {
            if (prototype.attached()) {
                delete(prototype);
            }
        }
        if (function.attached()) {
            delete(function);
        }
    }

    /** A struct that a header defines as its result's type outlives that header. */
    private void delete(SourceNode header) {
        TypeName result = header.child(TypeName.class);
        Struct defined = result == null ? null : result.definition();
        if (result != null && defined != null && !defined.name().isEmpty()) {
            Declare declare = new Declare();
            declare.add(shop.take(result));
            shop.changes.insert(shop.shader, declare, header);
        }
        shop.changes.delete(header);
    }
}

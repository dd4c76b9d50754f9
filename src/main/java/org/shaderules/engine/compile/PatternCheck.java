package org.shaderules.engine.compile;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.RuleFault;
import org.shaderules.engine.sets.Words;
import org.shaderules.ir.NearNames;
import org.shaderules.ir.Node;

/**
 * Types the simple constraints of one rule. It finds what Drools accepts although it can never match, and has words for
 * what Drools rejects without saying why. Whatever it does not understand, it leaves to Drools.
 */
final class PatternCheck {
    private static final String PATH = "[$A-Za-z_][$\\w]*(?:\\(\\))?(?:\\.[$\\w]+(?:\\(\\))?)*";
    private static final String OPERAND = PATH + "|\" *\"|-?\\d[\\w.]*";
    private static final Pattern ANY_PATH = Pattern.compile("(?<![$\\w.#)\\]])((?>" + PATH + "))(\\s*\\()?");
    private static final Pattern BINDING = Pattern.compile("([$\\w]+)\\s*:(?!=)\\s*(.*)", Pattern.DOTALL);
    private static final Pattern LEADING_PATH = Pattern.compile("(" + PATH + ")\\s*(?:$|[=!<>]|instanceof\\b)");
    private static final Pattern COMPARISON = Pattern.compile("(" + PATH + ")\\s*[=!]=\\s*(" + OPERAND + ")");
    private static final Pattern CONDITION = Pattern.compile("!?\\s*(" + PATH + ")");
    private static final Pattern INSTANCE_TEST = Pattern.compile("(?<![.\\w])(\\w+)\\s+instanceof\\s+(\\w+)");
    private static final Pattern STRING = Pattern.compile("\" *\"");
    private static final Pattern WITH_STRINGS = Pattern.compile(
            "((?>" + PATH + "))\\s*(?:[=!]=|(?:not\\s*)?in\\s*\\(|\\()((?:\\s*\" *\"\\s*,?)++)(?!\\s*\\+)");
    private static final Pattern ACCESSOR_CALL = Pattern.compile("([$\\w]+)\\.(\\w+)\\(\\)");
    private static final Pattern SESSION_CALL =
            Pattern.compile("(?<![.\\w])(delete|retract|update|modify)\\s*\\(\\s*([$\\w]+)\\s*\\)");
    private final Item item;
    private final Vocabulary vocabulary;
    private final PathTypes paths;
    private final List<RuleFault> certain = new ArrayList<>();
    private final List<Supplier<RuleFault>> suspected = new ArrayList<>();

    /** Where in the rule's text the last pattern or constraint was found. */
    private int cursor;

    PatternCheck(RuleDescr rule, Item item, Vocabulary vocabulary) {
        this.item = item;
        this.vocabulary = vocabulary;
        paths = new PathTypes(vocabulary, this::suspect);
        Set<String> topLevel = new HashSet<>();
        for (BaseDescr condition : rule.getLhs().getDescrs()) {
            visit(condition);
            if (condition instanceof PatternDescr pattern
                    && pattern.getIdentifier() != null
                    && !pattern.isUnification()
                    && !topLevel.add(pattern.getIdentifier())) {
                String name = pattern.getIdentifier();
                certain.add(
                        fault(cursor, name + " is bound twice; to match the same fact again, write this == " + name));
            }
        }
        checkAction();
    }

    /** A fault, whether or not Drools compiles the rule. */
    Optional<RuleFault> certain() {
        return certain.stream().findFirst();
    }

    /** The likely cause, if Drools rejects the rule. */
    Optional<RuleFault> suspected() {
        return suspected.stream().findFirst().map(Supplier::get);
    }

    private void visit(BaseDescr condition) {
        if (condition instanceof PatternDescr pattern) {
            if (pattern.getSource() instanceof AccumulateDescr accumulate) {
                visit(accumulate.getInput());
                accumulate.getFunctions().forEach(function -> paths.bind(function.getBind(), Optional.empty()));
            }
            check(pattern);
        } else if (condition instanceof ConditionalElementDescr group && group.getDescrs() != null) {
            group.getDescrs().forEach(this::visit);
        }
    }

    private void check(PatternDescr pattern) {
        paths.enterPattern();
        Optional<Class<?>> type = vocabulary.type(String.valueOf(pattern.getObjectType()));
        cursor = Math.max(cursor, Words.find(item.code(), String.valueOf(pattern.getObjectType()), cursor));
        if (type.isPresent() && pattern.getSource() == null && isNeverInserted(type.get())) {
            certain.add(fault(
                    cursor,
                    type.get().getSimpleName() + " is a value, not a fact, so this never matches; reach it through a"
                            + " property of a fact"));
        }
        if (pattern.getIdentifier() != null) {
            paths.bind(pattern.getIdentifier(), type);
        }
        for (BaseDescr descr : pattern.getConstraint().getDescrs()) {
            int at = descr instanceof ExprConstraintDescr written
                    ? item.text().indexOf(written.getExpression(), cursor)
                    : -1;
            if (at >= 0) {
                cursor = at;
                check(
                        item.code()
                                .substring(
                                        at,
                                        at
                                                + ((ExprConstraintDescr) descr)
                                                        .getExpression()
                                                        .length()),
                        at,
                        type);
            }
        }
    }

    private boolean isNeverInserted(Class<?> type) {
        return !type.isInterface()
                && !Node.class.isAssignableFrom(type)
                && !type.getPackageName().endsWith("facts")
                && vocabulary.packages().contains(type.getPackageName())
                && !vocabulary.words().contains("insert")
                && !vocabulary.words().contains("insertLogical");
    }

    private void check(String constraint, int at, Optional<Class<?>> self) {
        Matcher binding = BINDING.matcher(constraint);
        if (binding.matches()) {
            Matcher bound = LEADING_PATH.matcher(binding.group(2));
            paths.bind(binding.group(1), bound.lookingAt() ? paths.typeOf(bound.group(1), self) : Optional.empty());
            checkExpression(binding.group(2), at + binding.start(2), self);
            return;
        }
        checkExpression(constraint, at, self);
        Matcher condition = CONDITION.matcher(constraint);
        if (condition.matches()) {
            paths.typeOf(condition.group(1), self)
                    .filter(type -> type != Boolean.class)
                    .ifPresent(type -> suspect(
                            at,
                            () -> condition.group(1) + " is of type " + type.getSimpleName()
                                    + ", not a condition; compare it"));
        }
    }

    private void checkExpression(String expression, int at, Optional<Class<?>> self) {
        Matcher comparison = COMPARISON.matcher(expression);
        Optional<Class<?>> left = comparison.matches() ? paths.typeOf(comparison.group(1), self) : Optional.empty();
        if (left.isPresent()) {
            String operand = item.text().substring(at + comparison.start(2), at + comparison.end(2));
            Optional<Class<?>> right = paths.typeOf(operand, self);
            String advice = Advice.onConstant(left.get(), operand);
            if (right.isPresent() && neverEqual(left.get(), right.get())) {
                certain.add(fault(
                        at + comparison.start(2),
                        comparison.group(1) + " is of type " + left.get().getSimpleName() + " and " + operand
                                + " is of type " + right.get().getSimpleName() + ", so they are never equal" + advice));
            } else if (right.isEmpty() && left.get().isEnum() && operand.matches("[A-Z]\\w*")) {
                suspect(at + comparison.start(2), () -> "write a constant with its type" + advice);
            }
        }
        checkSpellings(expression, at, self);
        Matcher test = INSTANCE_TEST.matcher(expression);
        while (test.find()) {
            paths.narrow(test.group(1), vocabulary.type(test.group(2)));
        }
        Matcher path = ANY_PATH.matcher(expression);
        while (path.find()) {
            // A method with arguments is for Drools to resolve; what it is called on is still ours.
            int end = path.group(2) == null
                    ? path.group(1).length()
                    : path.group(1).lastIndexOf('.');
            if (end > 0) {
                paths.check(path.group(1).substring(0, end), self, at + path.start());
            }
        }
    }

    /** A mistyped stage or enumerant would only keep the rule from ever firing. */
    private void checkSpellings(String expression, int at, Optional<Class<?>> self) {
        Matcher use = WITH_STRINGS.matcher(expression);
        while (use.find()) {
            int dot = use.group(1).lastIndexOf('.');
            String member = use.group(1).substring(dot + 1).replace("()", "");
            List<String> known = (dot < 0 ? self : paths.typeOf(use.group(1).substring(0, dot), self))
                    .map(owner -> vocabulary.prelude().spellingsOf(owner, member))
                    .orElse(List.of());
            Matcher string = STRING.matcher(expression).region(use.start(2), use.end(2));
            while (!known.isEmpty() && string.find()) {
                String text = item.text().substring(at + string.start() + 1, at + string.end() - 1);
                if (!known.contains(text) && !text.matches("\\d+")) {
                    certain.add(fault(
                            at + string.start(), member + " knows no '" + text + "'" + NearNames.hint(text, known)));
                }
            }
        }
    }

    private static boolean neverEqual(Class<?> a, Class<?> b) {
        boolean related = a.isAssignableFrom(b) || b.isAssignableFrom(a);
        boolean numbers = Number.class.isAssignableFrom(a) && Number.class.isAssignableFrom(b);
        boolean mayShareSubtype = (a.isInterface() && !isClosed(b)) || (b.isInterface() && !isClosed(a));
        // Drools reads a one-letter string as a character.
        return !(related || numbers || mayShareSubtype || a == Character.class);
    }

    private static boolean isClosed(Class<?> type) {
        return type.isEnum() || Number.class.isAssignableFrom(type) || Modifier.isFinal(type.getModifiers());
    }

    private void checkAction() {
        Matcher read = ACCESSOR_CALL
                .matcher(item.code())
                .region(item.actionOffset(), item.code().length());
        while (read.find()) {
            String name = read.group(2);
            Method getter = paths.variable(read.group(1))
                    .map(type -> Members.properties(type).get(name))
                    .orElse(null);
            if (getter != null && !getter.getName().equals(name)) {
                suspect(read.start(2), () -> "in an action, " + name + " is read as " + getter.getName() + "()");
            }
        }
        Matcher call = SESSION_CALL
                .matcher(item.code())
                .region(item.actionOffset(), item.code().length());
        while (call.find()) {
            if (paths.variable(call.group(2))
                    .filter(Node.class::isAssignableFrom)
                    .isPresent()) {
                certain.add(fault(
                        call.start(),
                        call.group(1)
                                + " does not change the shader; use a verb of edit, which keeps the facts up to date"));
            }
        }
    }

    private void suspect(int at, Supplier<String> message) {
        suspected.add(() -> fault(at, message.get()));
    }

    private RuleFault fault(int at, String message) {
        return new RuleFault(item.originAt(at), message);
    }
}

package org.shaderules.source;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;

/**
 * Remembers answers on the links of a long chain of operators, so that asking each link of a sum about all that lies below it
 * is linear overall. A link has answers only if the link on its left does.
 */
public final class LongChains {
    /** What can be remembered. */
    public enum Question {
        PURE,
        CONSTANT,
        VALUE,
        PRECISION
    }

    /** Those of one link, good while both epochs of the shader are as they were. */
    record Answers(int effectsEpoch, int declarationsEpoch, Map<Question, Object> byQuestion) {}

    private LongChains() {}

    /**
     * The answer for the link that ends a chain.
     *
     * @param ofFirst gives the answer for the leftmost operand
     * @param ofLink gives that for a link, from that for its left operand
     */
    @SuppressWarnings("unchecked") // A question has one type of answer.
    public static <T> T answer(
            Binary end,
            Question question,
            java.util.function.Function<Expression, T> ofFirst,
            BiFunction<T, Binary, T> ofLink) {
        end.shader().hasLongChains = true;
        Expression part = end;
        while (part instanceof Binary link && !answersOf(link).containsKey(question)) {
            part = link.left();
        }
        T answer = part instanceof Binary link
                ? (T) Objects.requireNonNull(answersOf(link).get(question))
                : ofFirst.apply(part);
        while (part != end) {
            Binary link = (Binary) Objects.requireNonNull(part.parent);
            answer = ofLink.apply(answer, link);
            answersOf(link).put(question, answer);
            part = link;
        }
        return answer;
    }

    private static Map<Question, Object> answersOf(Binary link) {
        Shader shader = link.shader();
        Answers answers = link.answers;
        if (answers == null
                || answers.effectsEpoch != shader.effectsEpoch
                || answers.declarationsEpoch != shader.declarationsEpoch) {
            answers = new Answers(shader.effectsEpoch, shader.declarationsEpoch, new EnumMap<>(Question.class));
            link.answers = answers;
        }
        return answers.byQuestion;
    }

    /** Drops the answers that no longer hold once a node has gained or lost a child. */
    static void forget(SourceNode parent, SourceNode child) {
        SourceNode node = parent;
        while (node instanceof Expression) {
            if (node instanceof Binary link) {
                node = link.answers == null ? link.top() : link;
                link.answers = null;
            }
            node = node.parent;
        }
        if (child instanceof Attribute
                || child instanceof Verbatim
                || (node instanceof Variable variable && variable.kind() == Variable.Kind.CONST)) {
            parent.shader().declarationsEpoch++;
        }
    }
}

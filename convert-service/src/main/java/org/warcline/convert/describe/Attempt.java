package org.warcline.convert.describe;

import org.warcline.archive.provenance.Tool;
import org.warcline.convert.policy.Rule;

/**
 * Who tried something, and by which rule.
 *
 * @param rule a rule's name, or {@code (identify)} or {@code (describe)}
 */
public record Attempt(String rule, int version, Tool tool) {
    public static final Attempt IDENTIFY = new Attempt("(identify)", 1, Tool.WARCLINE);
    public static final Attempt DESCRIBE = new Attempt("(describe)", 1, Tool.WARCLINE);

    public static Attempt of(Rule rule) {
        return new Attempt(rule.name(), rule.version(), rule.tool());
    }
}

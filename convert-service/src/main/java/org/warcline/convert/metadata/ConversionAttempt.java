package org.warcline.convert.metadata;

import org.warcline.archive.provenance.Tool;
import org.warcline.convert.policy.ConversionRule;

/**
 * Names the rule and the tool that made a conversion, or failed to.
 *
 * @param rule a rule's name, or {@code (identify)} or {@code (describe)}
 */
public record ConversionAttempt(String rule, int version, Tool tool) {
    public static final ConversionAttempt IDENTIFY = new ConversionAttempt("(identify)", 1, Tool.WARCLINE);
    public static final ConversionAttempt DESCRIBE = new ConversionAttempt("(describe)", 1, Tool.WARCLINE);

    public static ConversionAttempt of(ConversionRule rule) {
        return new ConversionAttempt(rule.name(), rule.version(), rule.tool());
    }
}

package org.warcline.index.publish.languages;

import com.google.common.base.Splitter;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Optional;

/** Turns a language tag such as {@code de-CH} into the codes of three letters that catalogues and research tables use. */
public final class LanguageCodes {
    /** The languages that ISO 639-2 gives another code for bibliographies, which is the one that MARC has. */
    private static final Map<String, String> BIBLIOGRAPHIC = Splitter.on(' ')
            .withKeyValueSeparator('=')
            .split(
                    "bod=tib ces=cze cym=wel deu=ger ell=gre eus=baq fas=per fra=fre hye=arm isl=ice kat=geo mkd=mac mri=mao msa=may mya=bur nld=dut ron=rum slk=slo sqi=alb zho=chi");

    private LanguageCodes() {}

    /** As in ISO 639-3. Empty for a text that is no tag. */
    public static Optional<String> iso(String tag) {
        try {
            return Optional.of(
                            Locale.forLanguageTag(tag.strip().replace('_', '-')).getISO3Language())
                    .filter(code -> code.length() == 3);
        } catch (MissingResourceException unknown) {
            return Optional.empty();
        }
    }

    public static Optional<String> marc(String tag) {
        return iso(tag).map(code -> BIBLIOGRAPHIC.getOrDefault(code, code));
    }
}

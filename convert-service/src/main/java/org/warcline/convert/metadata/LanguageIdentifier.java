package org.warcline.convert.metadata;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.optimaize.langdetect.LanguageDetector;
import com.optimaize.langdetect.LanguageDetectorBuilder;
import com.optimaize.langdetect.i18n.LdLocale;
import com.optimaize.langdetect.ngram.NgramExtractors;
import com.optimaize.langdetect.text.CommonTextObjectFactories;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.record.Octets;

/** Tells the language of a text. */
public final class LanguageIdentifier {
    private static final int SAMPLE = 350;
    private static final int SHORTEST = 40;
    private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
    private static final Set<String> ONLY_ENGLISH = Set.of(
            "the", "and", "that", "with", "this", "from", "which", "you", "not", "if", "it", "can", "when", "should");
    private static final Pattern TAG = Pattern.compile("[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,4}");

    private static final Supplier<LanguageDetector> DETECTOR = Suppliers.memoize(() -> {
        try {
            return LanguageDetectorBuilder.create(NgramExtractors.standard())
                    .withProfiles(LanguageProfiles.builtIn())
                    .seed(1)
                    .build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    });

    private LanguageIdentifier() {}

    /**
     * What the page declares, or else what the text is clearly in. A template's English is so often left in place that
     * the text may overrule it.
     */
    public static @Nullable String of(String text, String declared) {
        String tag = TAG.matcher(declared).matches()
                ? Locale.forLanguageTag(declared.replace('_', '-')).toLanguageTag()
                : null;
        if (tag != null && (!tag.startsWith("en") || !hasForeignLetters(middle(text, SAMPLE)))) {
            return tag;
        }
        String sample = middle(text, SAMPLE);
        if (sample.codePoints().filter(Character::isLetter).limit(SHORTEST).count() < SHORTEST) {
            return tag;
        }
        if (!hasForeignLetters(sample) && isPlainlyEnglish(middle(text, 4 * SAMPLE))) {
            return requireNonNullElse(tag, "en");
        }
        LdLocale found = DETECTOR.get()
                .detect(CommonTextObjectFactories.forDetectingOnLargeText().forText(sample))
                .orNull();
        return found == null || (tag != null && found.getLanguage().equals("en")) ? tag : found.getLanguage();
    }

    /** Much of the web is, and counting words is far quicker than the detector. */
    private static boolean isPlainlyEnglish(String sample) {
        List<String> words = WORDS.splitToList(Ascii.toLowerCase(sample));
        List<String> english = words.stream().filter(ONLY_ENGLISH::contains).toList();
        return english.size() * 16 >= words.size() && Set.copyOf(english).size() >= 3;
    }

    private static boolean hasForeignLetters(String sample) {
        return !Octets.isAscii(sample) && sample.codePoints().anyMatch(c -> c > 0x7f && Character.isLetter(c));
    }

    /** The edges of a page are mostly menus. */
    private static String middle(String text, int length) {
        int start = Math.max(0, (text.length() - length) / 2);
        return text.substring(start, Math.min(text.length(), start + length));
    }
}

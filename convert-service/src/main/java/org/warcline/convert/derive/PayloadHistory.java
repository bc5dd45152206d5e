package org.warcline.convert.derive;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.receipt.FormatCount;
import org.warcline.convert.metadata.ConversionAttempt;
import org.warcline.convert.metadata.PayloadDescription;
import org.warcline.convert.policy.ConversionPolicy;
import org.warcline.convert.policy.ConversionRule;
import org.warcline.warc.http.Response;

/** What the passes so far have done with one payload. */
final class PayloadHistory {
    private final PayloadDescription first;
    private final Set<String> tried = new HashSet<>();
    private boolean converted;
    private int failures;
    private @Nullable String charset;

    PayloadHistory(PayloadDescription first) {
        this.first = first.withResults(List.of(), List.of());
    }

    void add(PayloadDescription pass) {
        pass.conversions().forEach(conversion -> tried.add(key(conversion.by())));
        pass.failures().forEach(failure -> tried.add(key(failure.by())));
        converted |= !pass.conversions().isEmpty();
        failures += pass.failures().size();
    }

    int failures() {
        return failures;
    }

    /** The one that its text was read in, where that was asked for. */
    @Nullable
    String charset() {
        return charset;
    }

    PayloadHistory readIn(@Nullable String name) {
        charset = name;
        return this;
    }

    private static String key(ConversionAttempt attempt) {
        return attempt.rule() + " " + attempt.version();
    }

    /** Its description, without any conversions or failures. */
    PayloadDescription identity() {
        return first;
    }

    /**
     * The rules that still have to be applied to it. One that has failed is not tried again until its version is
     * raised.
     */
    List<ConversionRule> missing(ConversionPolicy policy) {
        return policy.rules().stream()
                .filter(rule -> first.fragment() == null
                        || (first.fragment().equals(Response.TRUNCATED) && rule.readsStartOfFile()))
                .filter(rule -> rule.matches(first.identified()) && !tried.contains(key(ConversionAttempt.of(rule))))
                .toList();
    }

    FormatCount count() {
        boolean failed = failures > 0;
        boolean onlyFailed = failed && !converted;
        boolean fragment = first.fragment() != null && !failed && !converted;
        return new FormatCount(
                first.format(),
                first.pronom().isEmpty() ? null : String.join(" ", first.pronom()),
                1,
                first.size(),
                converted ? 1 : 0,
                onlyFailed ? 1 : 0,
                fragment ? 1 : 0,
                converted || failed || fragment ? 0 : 1);
    }
}

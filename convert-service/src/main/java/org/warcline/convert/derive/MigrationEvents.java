package org.warcline.convert.derive;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.provenance.PremisEvent;
import org.warcline.archive.provenance.PremisObject;
import org.warcline.archive.store.StoredFile;
import org.warcline.convert.metadata.ConversionAttempt;
import org.warcline.convert.metadata.PayloadDescription;

/**
 * The PREMIS events of one derived file. They come from its metadata records, so a retry says what the first try did.
 */
final class MigrationEvents {
    private final List<PremisEvent> events = new ArrayList<>();
    private final Map<ConversionAttempt, Integer> extractions = new LinkedHashMap<>();

    void add(PayloadDescription description, @Nullable String url) {
        PremisObject source = new PremisObject(
                "URI",
                description.id(),
                description.digests().get(0).substring("sha256:".length()),
                description.size(),
                description.format(),
                description.pronom(),
                url);
        Map<ConversionAttempt, List<PayloadDescription.Conversion>> byRule = description.conversions().stream()
                .collect(Collectors.groupingBy(
                        PayloadDescription.Conversion::by, LinkedHashMap::new, Collectors.toList()));
        byRule.forEach((by, made) -> {
            if (made.get(0).format().equals("text/plain")) {
                extractions.merge(by, 1, Integer::sum);
                return;
            }
            events.add(new PremisEvent(
                    PremisEvent.Type.MIGRATION,
                    PremisEvent.Outcome.SUCCESS,
                    "Converted %s to %s by %s."
                            .formatted(description.format(), made.get(0).format(), describe(by)),
                    requireNonNullElse(made.get(0).notes(), List.of()),
                    source,
                    made.stream()
                            .map(result -> new PremisObject(
                                    "URI",
                                    result.id(),
                                    result.sha256(),
                                    result.size(),
                                    result.format(),
                                    List.of(),
                                    null))
                            .toList(),
                    List.of(by.tool())));
        });
        for (PayloadDescription.Failure failure : description.failures()) {
            events.add(new PremisEvent(
                    PremisEvent.Type.MIGRATION,
                    PremisEvent.Outcome.FAIL,
                    "Could not process %s by %s.".formatted(description.format(), describe(failure.by())),
                    List.of(failure.cause()),
                    source,
                    List.of(),
                    List.of(failure.by().tool())));
        }
    }

    /** Routine extractions of text share one event, which comes last. */
    List<PremisEvent> events(StoredFile file) {
        List<PremisEvent> all = new ArrayList<>(events);
        if (!extractions.isEmpty()) {
            all.add(new PremisEvent(
                    PremisEvent.Type.MIGRATION,
                    PremisEvent.Outcome.SUCCESS,
                    "Extracted text as UTF-8. The metadata records in " + file.path() + " say from what.",
                    extractions.entrySet().stream()
                            .map(made -> made.getValue() + " by " + describe(made.getKey()))
                            .toList(),
                    null,
                    List.of(PremisObject.of(file)),
                    extractions.keySet().stream().map(ConversionAttempt::tool).toList()));
        }
        return all;
    }

    private static String describe(ConversionAttempt by) {
        return "the rule %s, version %s, with %s".formatted(by.rule(), by.version(), by.tool());
    }
}

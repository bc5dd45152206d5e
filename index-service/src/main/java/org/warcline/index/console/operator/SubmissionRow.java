package org.warcline.index.console.operator;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.status.Totals;
import org.warcline.index.catalog.store.SubmissionEntry;

/**
 * A submission in a list.
 *
 * @param brokenReferences empty if they could not be counted
 */
public record SubmissionRow(SubmissionEntry entry, OptionalLong brokenReferences, List<ConcernList.Item> concerns) {

    /** @param section the ID of the part of the submission's page that has the details */
    public record Remark(String text, String section, boolean isFault) {}

    public List<Remark> remarks() {
        Totals totals = entry.totals();
        long warnings = totals.warnings() + brokenReferences.orElse(0);
        List<Remark> remarks = new ArrayList<>();
        if (concerns.stream().anyMatch(ConcernList.Item::isOfStoredFile)) {
            remarks.add(new Remark("a stored file is damaged or missing", "attention", true));
        } else if (concerns.size() > entry.concerns().size()) {
            remarks.add(new Remark("needs a person", "attention", true));
        }
        if (totals.damage() > 0) {
            remarks.add(new Remark(HumanFormat.count(totals.damage(), "damaged place"), "findings", true));
        }
        if (totals.failedConversions() > 0) {
            remarks.add(new Remark(
                    HumanFormat.count(totals.failedConversions(), "failed conversion"), "not-converted", true));
        }
        if (warnings > 0) {
            remarks.add(new Remark(HumanFormat.count(warnings, "warning"), "findings", false));
        }
        if (totals.notes() > 0) {
            remarks.add(new Remark(HumanFormat.count(totals.notes(), "note"), "findings", false));
        }
        if (brokenReferences.isEmpty()) {
            remarks.add(new Remark("revisits not checked yet", "findings", false));
        }
        return remarks;
    }
}

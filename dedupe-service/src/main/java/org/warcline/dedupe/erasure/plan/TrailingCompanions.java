package org.warcline.dedupe.erasure.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import org.warcline.archive.table.Row;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.UrlAndTime;

/**
 * Finds the screenshots, texts and other companions of a page that a crawler wrote just after an erasure's period.
 * Such a record is erased with its page, unless the page was captured again in between.
 */
final class TrailingCompanions {
    private record Trailing(RecordPosition position, Row row, UrlAndTime address) {}

    /** The submissions with the captures that keep a companion from being erased. */
    final Set<String> laterSubmissions = new HashSet<>();

    private final Scope scope;
    private final List<Trailing> trailing = new ArrayList<>();
    private final Map<String, String> firstCapturedAgain = new HashMap<>();

    TrailingCompanions(Scope scope) {
        this.scope = scope;
    }

    /** Is shown every record that the scope does not cover. */
    void consider(RecordPosition position, Row row) {
        UrlAndTime address = scope.to().isEmpty() ? null : UrlAndTime.of(row.facts());
        if (address == null || !scope.names(address.key())) {
            return;
        }
        if (scope.isTrailedBy(address)) {
            trailing.add(new Trailing(position, row, address));
        } else if (row.facts().capture() != null && scope.isJustAfter(address.timestamp())) {
            firstCapturedAgain.merge(address.key(), address.timestamp(), BinaryOperator.minBy(String::compareTo));
            laterSubmissions.add(position.submission());
        }
    }

    void forEachErased(BiConsumer<RecordPosition, Row> action) {
        for (Trailing one : trailing) {
            String again = firstCapturedAgain.get(one.address.pageKey());
            if (again == null || again.compareTo(one.address.timestamp()) > 0) {
                action.accept(one.position, one.row);
            }
        }
    }
}

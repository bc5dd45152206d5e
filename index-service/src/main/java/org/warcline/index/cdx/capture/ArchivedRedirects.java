package org.warcline.index.cdx.capture;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.RevisitResolver;
import org.warcline.warc.record.Header;
import org.warcline.warc.url.BaseUrl;
import org.warcline.warc.url.UrlKey;

/** Where archived redirects lead. It belongs to one request. */
public final class ArchivedRedirects {
    /** No browser follows more than 20, so this only bounds the work. */
    private static final int LONGEST_WALK = 1000;

    private final CdxIndex index;
    private final MementoFinder mementos;
    private final Map<StoredRecord, Optional<String>> targets = new HashMap<>();

    public ArchivedRedirects(CdxIndex index) {
        this.index = index;
        this.mementos = new MementoFinder(index);
    }

    public static boolean isRedirect(@Nullable Integer status) {
        return status != null && status / 100 == 3 && status != 304;
    }

    /** Empty unless the head has a Location that can be made absolute. */
    public static Optional<String> target(String url, @Nullable Header http) {
        String location = http == null ? null : http.first("location");
        return location == null
                ? Optional.empty()
                : Optional.of(new BaseUrl(url).resolve(location)).filter(target -> !target.isEmpty());
    }

    /** Empty unless the capture replays as a redirect. */
    public Optional<String> target(StoredRecord record) {
        return isRedirect(status(record)) ? targets.computeIfAbsent(record, this::readTarget) : Optional.empty();
    }

    private Optional<String> readTarget(StoredRecord record) {
        try (CaptureBody body = CaptureBody.open(index, record)) {
            return target(requireNonNull(record.url()), body.http());
        } catch (CaptureBody.IncompleteException lacksHead) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A crawler's revisit without a head replays with that of its original. */
    private @Nullable Integer status(StoredRecord record) {
        Integer own = requireNonNull(record.capture()).status();
        return record.refersTo() == null || (own != null && !record.refersTo().notModified())
                ? own
                : new RevisitResolver(index)
                        .replayed(record)
                        .map(original -> requireNonNull(original.capture()).status())
                        .orElse(own);
    }

    /** Whether a capture redirects to its own URL key, as from http to https. */
    public boolean leadsToItself(StoredRecord record) {
        return target(record).map(UrlKey::of).filter(keyOf(record)::equals).isPresent();
    }

    /**
     * Where a redirect is to send a reader.
     *
     * @param memento empty if the collection has nothing to go on with
     * @param loops whether following it step by step would never end, so that the memento is the way out
     * @param end where all the steps end, if that is at a capture
     * @param lastTarget the URL that the last step names
     */
    public record Destination(Optional<Memento> memento, boolean loops, Optional<Memento> end, String lastTarget) {}

    /** The nearest capture of the target, unless that begins a loop. Each further step costs one read. */
    public Destination follow(StoredRecord from, String target) throws IOException {
        Optional<Memento> first = step(from, target);
        List<StoredRecord> walked = new ArrayList<>(List.of(from));
        Set<String> inLoops = new HashSet<>();
        Optional<Memento> at = first;
        String lastTarget = target;
        while (at.isPresent() && walked.size() < LONGEST_WALK) {
            StoredRecord record = at.get().record();
            int earlier = Iterables.indexOf(walked, record::isSameAs);
            Optional<String> next = target(record);
            if (earlier >= 0) {
                at = wayOut(List.copyOf(walked.subList(earlier, walked.size())), inLoops);
            } else if (next.isPresent()) {
                walked.add(record);
                lastTarget = next.get();
                at = step(record, lastTarget);
            } else {
                break;
            }
        }
        Optional<Memento> end = at.filter(last -> target(last.record()).isEmpty());
        return inLoops.isEmpty()
                ? new Destination(
                        first,
                        first.isEmpty() ? UrlKey.of(target).equals(keyOf(from)) : leadsToItself(from),
                        end,
                        lastTarget)
                : new Destination(at, true, end, lastTarget);
    }

    private Optional<Memento> step(StoredRecord from, String target) throws IOException {
        return mementos.nearest(target, from.instant(), record -> !leadsToItself(record));
    }

    /** A capture of one of a loop's URLs: a page, else an error, else a redirect to somewhere new. */
    private Optional<Memento> wayOut(List<StoredRecord> loop, Set<String> inLoops) throws IOException {
        if (!inLoops.addAll(loop.stream().map(ArchivedRedirects::keyOf).toList())) {
            return Optional.empty();
        }
        List<Predicate<StoredRecord>> kinds = List.of(
                record -> requireNonNullElse(status(record), 200) / 100 == 2
                        && Usability.of(index, record) != Usability.NONE,
                record -> requireNonNullElse(status(record), 200) >= 400,
                record -> target(record)
                        .filter(url -> !inLoops.contains(UrlKey.of(url)))
                        .isPresent());
        for (Predicate<StoredRecord> kind : kinds) {
            for (StoredRecord member : loop) {
                Optional<Memento> found = mementos.nearest(requireNonNull(member.url()), member.instant(), kind);
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    private static String keyOf(StoredRecord record) {
        return requireNonNull(record.capture()).key();
    }
}

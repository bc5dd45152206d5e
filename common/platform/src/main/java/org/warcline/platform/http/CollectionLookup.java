package org.warcline.platform.http;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Rules;
import org.warcline.archive.status.LogConcerns;
import org.warcline.platform.security.Caller;
import org.warcline.warc.framing.RefusedException;

/**
 * Finds the collection that a request names, or refuses the request with the status that fits. Each is given as the request's
 * caller sees it now, so that no route has to think of embargoes and access points itself.
 */
@Singleton
public record CollectionLookup(Archive archive, Clock clock) {
    /** Those on which the caller has a right, and the public ones. */
    public List<Holdings> all(String right) throws IOException {
        return Caller.current().collections(archive, right).stream()
                .map(this::seenByCaller)
                .toList();
    }

    private Holdings seenByCaller(Holdings holdings) {
        return seenBy(Caller.current(), holdings);
    }

    /** For a fast route, which has no current request. */
    public Holdings seenBy(Caller caller, Holdings holdings) {
        return holdings.seenBy(caller.viewerAt(clock.instant()));
    }

    /** A collection that need not exist yet. */
    public Holdings named(String collection) {
        try {
            return seenByCaller(archive.collection(collection));
        } catch (IllegalArgumentException e) {
            throw new HttpStatusException(HttpStatus.BAD_REQUEST, e.getMessage());
        }
    }

    public Holdings existing(String collection) throws IOException {
        Holdings holdings = named(collection);
        Rules recent = holdings.recentRules();
        if ((recent == null || !recent.exists()) && !holdings.currentRules().exists()) {
            throw new HttpStatusException(
                    HttpStatus.NOT_FOUND,
                    "There is no collection \"" + collection
                            + "\". One comes into being with its first submission, or with \"warcline collections --title\".");
        }
        return holdings;
    }

    /** For the routes that a mirror follows, which must learn of a deletion too. */
    public Holdings existingOrDeleted(String collection) throws IOException {
        Holdings holdings = named(collection);
        return holdings.rules().takedowns().submissions().isCollectionDeleted() ? holdings : existing(collection);
    }

    /** For the routes that an operator needs also when a damaged log has closed a collection. They show no capture. */
    public Holdings openOrClosed(String collection) throws IOException {
        Holdings holdings = named(collection);
        return LogConcerns.closure(holdings).isPresent() ? holdings : existing(collection);
    }

    /** Refuses a mirror. */
    public Holdings writable(Holdings holdings) throws IOException {
        try {
            holdings.currentRules().requireWritable();
            return holdings;
        } catch (RefusedException e) {
            throw new HttpStatusException(HttpStatus.CONFLICT, holdings.name() + ": " + e.getMessage());
        }
    }

    /** For work that reads or writes the files that an erasure would be replacing. */
    public Holdings withoutErasure(Holdings holdings) throws IOException {
        if (!holdings.currentRules().takedowns().erasing().isEmpty()) {
            throw new HttpStatusException(
                    HttpStatus.CONFLICT,
                    "An erasure or a withdrawal is under way in the collection. Try again when it has ended.");
        }
        return holdings;
    }
}

package org.warcline.index.cdx.lookup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.warc.url.Companion;
import org.warcline.warc.url.UrlPattern;

/**
 * Finds the {@linkplain Companion companions} of some pages, such as their screenshots. A companion's URI is the page's
 * URL with a prefix, called the wrapper, so companions are not beside their page in the index. The scan therefore goes
 * through the whole index, but skips each ordinary top-level domain, and each wrapped host that no pattern can match.
 */
final class CompanionScan extends AbstractIterator<StoredRecord> {
    /** What the keys begin with that share a top-level domain, or a scheme that wraps nothing. */
    private static final Pattern NO_WRAPPER = Pattern.compile("[^,):]*[,)]|dns:|whois:");

    private final CdxIndex index;
    private final ListMultimap<String, Scope> byHost = ArrayListMultimap.create();
    private final ListMultimap<String, Scope> byPath = ArrayListMultimap.create();
    private final Set<String> hostsOfPaths = new HashSet<>();
    private final List<Scope> wide = new ArrayList<>();
    private Iterator<StoredRecord> rest;

    CompanionScan(CdxIndex index, List<Scope> scopes) {
        this.index = index;
        for (Scope scope : scopes) {
            String path = scope.pattern().path();
            if (scope.pattern().kind() == UrlPattern.Kind.EXACT) {
                byPath.put(path, scope);
                hostsOfPaths.add(host(path));
            } else if (path.indexOf(')') >= 0) {
                byHost.put(host(path), scope);
            } else {
                wide.add(scope);
            }
        }
        // A scheme begins with a letter.
        this.rest = from("a");
    }

    private static String host(String urlKey) {
        return urlKey.substring(0, urlKey.indexOf(')') + 1);
    }

    private Iterator<StoredRecord> from(String position) {
        return index.scan(KeyRange.onwards(position), false);
    }

    @Override
    protected @Nullable StoredRecord computeNext() {
        while (rest.hasNext()) {
            StoredRecord record = rest.next();
            UrlAndTime address = UrlAndTime.of(record.url(), requireNonNull(record.capture()));
            String key = address.key();
            String wrapper = Companion.wrapper(key);
            if (wrapper == null) {
                Matcher start = NO_WRAPPER.matcher(key);
                if (start.lookingAt()) {
                    skipKeysStartingWith(start.group());
                }
                continue;
            }
            String page = requireNonNull(address.pageKey());
            int endOfHost = key.indexOf('/', wrapper.length() + "https://".length());
            if (!mayMatch(host(page))) {
                if (endOfHost >= 0) {
                    skipKeysStartingWith(key.substring(0, endOfHost + 1));
                }
            } else if (Streams.stream(
                            Iterables.concat(wide, byHost.get(host(page)), byPath.get(page.replaceFirst("\\?.*", ""))))
                    .anyMatch(scope -> !scope.pattern().matches(key) && scope.mayInclude(address))) {
                return record;
            }
        }
        return endOfData();
    }

    private boolean mayMatch(String host) {
        return hostsOfPaths.contains(host)
                || byHost.containsKey(host)
                || wide.stream()
                        .anyMatch(scope -> host.startsWith(scope.pattern().path()));
    }

    /** Keys are ASCII, and the index holds only so much of one. */
    private void skipKeysStartingWith(String keyStart) {
        if (keyStart.length() < StoredRecord.LONGEST_KEY) {
            rest = from(keyStart + (char) 0x7f);
        }
    }
}

package org.warcline.archive.takedown;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ForwardingList;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.warcline.warc.url.Companion;
import org.warcline.warc.url.UrlPattern;

/** Scopes, among which those of single URLs are found without trying each, since a list of blocks has thousands. */
final class IndexedScopes extends ForwardingList<Scope> {
    private final List<Scope> all;
    private final ListMultimap<String, Scope> exactByPath = ArrayListMultimap.create();
    private final List<Scope> wide = new ArrayList<>();

    private IndexedScopes(List<Scope> scopes) {
        this.all = List.copyOf(scopes);
        for (Scope scope : scopes) {
            if (scope.pattern().kind() == UrlPattern.Kind.EXACT) {
                exactByPath.put(scope.pattern().path(), scope);
            } else {
                wide.add(scope);
            }
        }
    }

    static IndexedScopes of(List<Scope> scopes) {
        return scopes instanceof IndexedScopes indexed ? indexed : new IndexedScopes(scopes);
    }

    @Override
    protected List<Scope> delegate() {
        return all;
    }

    /** At least those whose patterns match a URL key, or the page that it wraps. */
    Stream<Scope> mayName(String urlKey) {
        return Stream.concat(
                wide.stream(),
                Stream.of(urlKey, Companion.pageKey(null, urlKey))
                        .filter(Objects::nonNull)
                        .flatMap(key -> exactByPath.get(new UrlPattern(UrlPattern.Kind.EXACT, key).path()).stream()));
    }
}

package org.warcline.index.search;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.index.search.text.Condition;
import org.warcline.index.search.text.SearchDocument;
import org.warcline.index.search.text.SearchField;
import org.warcline.index.search.text.SearchTerms;
import org.warcline.index.search.words.FileNames;

/**
 * A search, as conditions on the two kinds of document. A payload is a hit if one and the same capture of it passes all
 * filters, and if the words are in its text or in that capture's name.
 *
 * @param collections not empty
 * @param hidden the IDs of the documents of captures that must neither be found nor counted
 * @param unlisted the submissions whose captures do not count, by collection
 * @param embargoed the first timestamp that is hidden, for each collection that is under an embargo as a whole
 */
public record TextQuery(
        SearchQuery asked,
        Set<String> collections,
        Set<String> hidden,
        SetMultimap<String, String> unlisted,
        Map<String, String> embargoed) {
    /** A page is named index, default or the like, which says nothing. */
    private static final Condition NO_NAME = new Condition.HasTerm(
            SearchField.TYPE, Set.of("text/html", "application/xhtml+xml", SearchDocument.ANNOTATION));

    /** The payloads of a collection whose texts have some words. */
    static Condition withWords(String collection, SearchTerms terms) {
        return new Condition.All(
                concat(List.of(Condition.is(SearchField.COLLECTION, collection)), inText(terms.wanted())),
                inText(terms.unwanted()));
    }

    TextQuery hiding(Set<String> ids) {
        return new TextQuery(asked, collections, ids, unlisted, embargoed);
    }

    /** The payloads that are hits. */
    Condition payloads() {
        return Condition.all(
                Condition.is(SearchField.KIND, SearchDocument.OF_PAYLOAD), new Condition.SharesPayload(captures()));
    }

    /** The captures that make them hits. */
    Condition captures() {
        List<String> wanted = asked.terms().wanted();
        Condition filtered = filteredCaptures();
        Condition byText = new Condition.SharesPayload(filteredPayloads(inText(wanted), List.of()));
        if (wanted.isEmpty()) {
            return Condition.all(filtered, byText);
        }
        Condition named = new Condition.All(inName(wanted), inName(asked.terms().unwanted()));
        Condition files = filteredPayloads(List.of(new Condition.SharesPayload(named)), List.of(NO_NAME));
        return Condition.all(
                filtered, new Condition.Any(List.of(byText, Condition.all(named, new Condition.SharesPayload(files)))));
    }

    private Condition filteredPayloads(List<Condition> required, List<Condition> forbidden) {
        List<Condition> filters = ofKind(SearchDocument.OF_PAYLOAD);
        Optional.ofNullable(asked.type()).ifPresent(type -> filters.add(Condition.is(SearchField.TYPE, type)));
        Optional.ofNullable(asked.language())
                .ifPresent(language -> filters.add(Condition.is(SearchField.LANGUAGE, language)));
        return new Condition.All(
                concat(filters, required), concat(inText(asked.terms().unwanted()), forbidden));
    }

    private Condition filteredCaptures() {
        List<Condition> filters = ofKind(SearchDocument.OF_CAPTURE);
        Optional.ofNullable(asked.host())
                .ifPresent(host -> filters.add(Condition.is(SearchField.DOMAIN, host.toString())));
        TimestampRange period = asked.period();
        if (!period.equals(TimestampRange.ALWAYS)) {
            filters.add(during(period.from(), period.to()));
        }
        List<Condition> forbidden = new ArrayList<>();
        if (!hidden.isEmpty()) {
            forbidden.add(new Condition.HasTerm(SearchField.ID, hidden));
        }
        Multimaps.asMap(unlisted)
                .forEach((collection, submissions) -> forbidden.add(Condition.all(
                        Condition.is(SearchField.COLLECTION, collection),
                        new Condition.HasTerm(SearchField.SUBMISSION, submissions))));
        embargoed.forEach((collection, from) ->
                forbidden.add(Condition.all(Condition.is(SearchField.COLLECTION, collection), during(from, ""))));
        return new Condition.All(filters, forbidden);
    }

    private static Condition during(String from, String to) {
        return new Condition.During(
                Long.parseLong(Strings.padEnd(from, 14, '0')), Long.parseLong(Strings.padEnd(to, 14, '9')));
    }

    private List<Condition> ofKind(String kind) {
        return Lists.newArrayList(
                Condition.is(SearchField.KIND, kind), new Condition.HasTerm(SearchField.COLLECTION, collections));
    }

    private static List<Condition> inText(List<String> phrases) {
        return phrases.stream()
                .<Condition>map(phrase -> new Condition.HasPhrase(SearchDocument.Words.BODY, phrase))
                .toList();
    }

    private static List<Condition> inName(List<String> phrases) {
        return phrases.stream()
                .<Condition>map(phrase -> new Condition.HasPhrase(SearchDocument.Words.NAME, FileNames.split(phrase)))
                .toList();
    }

    private static List<Condition> concat(List<Condition> some, List<Condition> others) {
        return Stream.concat(some.stream(), others.stream()).toList();
    }
}

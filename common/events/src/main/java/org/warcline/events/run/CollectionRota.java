package org.warcline.events.run;

import java.util.List;
import java.util.stream.IntStream;
import org.warcline.archive.Holdings;

/** Shares the collections out over ten turns, so that a routine look at all of them comes as no burst of requests. */
public final class CollectionRota {
    public static final int TURNS = 10;

    private int turn;

    /** Those whose turn it is. */
    public List<Holdings> next(List<Holdings> all) {
        int first = turn;
        turn = (turn + 1) % TURNS;
        return IntStream.iterate(first, place -> place < all.size(), place -> place + TURNS)
                .mapToObj(all::get)
                .toList();
    }
}

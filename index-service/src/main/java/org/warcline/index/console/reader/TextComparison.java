package org.warcline.index.console.reader;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import com.github.difflib.patch.DeltaType;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The differences between two texts, line by line and then word by word. */
public record TextComparison(List<Passage> passages) {
    /** The work can grow with the square of these. */
    static final int MOST_LINES = 5000;

    private static final int MOST_WORDS = 2000;

    /** So many unchanged lines are shown on each side of a change. */
    private static final int CONTEXT = 2;

    private static final Pattern WORD_START = Pattern.compile("(?<=\\s)(?=\\S)|(?<=\\S)(?=\\s)");

    public enum Change {
        NONE,
        REMOVED,
        ADDED
    }

    public record Piece(Change change, String text) {}

    /** @param omitted how many unchanged lines it stands for, if it has no pieces */
    public record Passage(List<Piece> pieces, int omitted) {}

    /** It has no passages if the lines are the same. */
    static TextComparison of(List<String> first, List<String> second) {
        List<AbstractDelta<String>> deltas = DiffUtils.diff(first, second, true).getDeltas();
        List<Passage> passages = new ArrayList<>();
        for (int i = 0; i < deltas.size() && !first.equals(second); i++) {
            AbstractDelta<String> delta = deltas.get(i);
            if (delta.getType() == DeltaType.EQUAL) {
                addUnchanged(
                        passages,
                        delta.getSource().getLines(),
                        i == 0 ? 0 : CONTEXT,
                        i == deltas.size() - 1 ? 0 : CONTEXT);
            } else {
                passages.add(new Passage(byWord(words(delta.getSource()), words(delta.getTarget())), 0));
            }
        }
        return new TextComparison(passages);
    }

    private static void addUnchanged(List<Passage> passages, List<String> lines, int leading, int trailing) {
        int omitted = lines.size() - leading - trailing;
        List<List<String>> shown = omitted <= 1
                ? List.of(lines)
                : List.of(lines.subList(0, leading), lines.subList(leading + omitted, lines.size()));
        for (int i = 0; i < shown.size(); i++) {
            if (i > 0) {
                passages.add(new Passage(List.of(), omitted));
            }
            shown.get(i).forEach(line -> passages.add(new Passage(List.of(new Piece(Change.NONE, line)), 0)));
        }
    }

    private static List<String> words(Chunk<String> lines) {
        return Splitter.on(WORD_START).omitEmptyStrings().splitToList(String.join("\n", lines.getLines()));
    }

    private static List<Piece> byWord(List<String> first, List<String> second) {
        List<Piece> pieces = new ArrayList<>();
        if (first.size() + second.size() > MOST_WORDS) {
            add(pieces, Change.REMOVED, first);
            add(pieces, Change.ADDED, second);
            return pieces;
        }
        for (AbstractDelta<String> delta : DiffUtils.diff(first, second, true).getDeltas()) {
            boolean isSame = delta.getType() == DeltaType.EQUAL;
            add(pieces, isSame ? Change.NONE : Change.REMOVED, delta.getSource().getLines());
            add(pieces, Change.ADDED, isSame ? List.of() : delta.getTarget().getLines());
        }
        return pieces;
    }

    private static void add(List<Piece> pieces, Change change, List<String> words) {
        if (!words.isEmpty()) {
            pieces.add(new Piece(change, String.join("", words)));
        }
    }
}

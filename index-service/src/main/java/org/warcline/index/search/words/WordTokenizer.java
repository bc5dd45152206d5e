package org.warcline.index.search.words;

import java.io.CharArrayReader;
import java.io.IOException;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.icu.segmentation.DefaultICUTokenizerConfig;
import org.apache.lucene.analysis.icu.segmentation.ICUTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.util.ArrayUtil;

/** Finds the words that ICU does in each line. Most lines are ASCII, and {@link AsciiWords} spares those the tables of ICU. */
final class WordTokenizer extends Tokenizer {
    private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
    private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);
    private final Tokenizer icu = icu();
    private final OffsetAttribute icuOffsets = icu.addAttribute(OffsetAttribute.class);
    private final char[] usualBuffer = new char[32 << 10];
    private char[] text = usualBuffer;
    private int length;

    /** In an ASCII line, where the next word is looked for. In another, where the line begins. */
    private int at;

    private int lineEnd;
    private boolean isAsciiLine = true;

    /** A dictionary parts a few Chinese or Japanese characters otherwise than a sentence, so none is used for those. */
    static Tokenizer icu() {
        return new ICUTokenizer(new DefaultICUTokenizerConfig(false, true));
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        length = 0;
        for (int count; (count = input.read(text, length, text.length - length)) >= 0; ) {
            length += count;
            text = ArrayUtil.grow(text, length + 1);
        }
        at = 0;
        lineEnd = 0;
        isAsciiLine = true;
    }

    @Override
    public boolean incrementToken() throws IOException {
        clearAttributes();
        while (!(isAsciiLine ? nextAsciiWord() : nextIcuWord())) {
            if (lineEnd == length) {
                return false;
            }
            nextLine();
        }
        return true;
    }

    private void nextLine() throws IOException {
        at = lineEnd;
        int allBits = 0;
        do {
            allBits |= text[lineEnd++];
        } while (lineEnd < length && text[lineEnd - 1] != '\n');
        isAsciiLine = allBits < 0x80;
        if (!isAsciiLine) {
            icu.close();
            icu.setReader(new CharArrayReader(text, at, lineEnd - at));
            icu.reset();
        }
    }

    private boolean nextAsciiWord() {
        int start = AsciiWords.start(text, at, lineEnd);
        at = AsciiWords.end(text, start, lineEnd);
        return at > start && found(start, at);
    }

    private boolean nextIcuWord() throws IOException {
        return icu.incrementToken() && found(at + icuOffsets.startOffset(), at + icuOffsets.endOffset());
    }

    private boolean found(int start, int end) {
        term.copyBuffer(text, start, end - start);
        offsets.setOffset(correctOffset(start), correctOffset(end));
        return true;
    }

    @Override
    public void end() throws IOException {
        super.end();
        offsets.setOffset(correctOffset(length), correctOffset(length));
    }

    @Override
    public void close() throws IOException {
        super.close();
        icu.close();
        text = usualBuffer;
    }
}

package org.clew.ui.editor.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.clew.ui.view.Palette;
import org.clew.ui.view.Site;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.Bullet;
import org.eclipse.swt.custom.LineStyleEvent;
import org.eclipse.swt.custom.ST;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.events.VerifyEvent;
import org.eclipse.swt.graphics.GlyphMetrics;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The experiment's text: the same that the command line runs. */
final class SourcePage {
    /** Only for colour, so it need not be exact: quoted text, a comment, or a key. */
    private static final Pattern TOKEN =
            Pattern.compile("\"[^\"]*+\"|(?<comment>(?<!\\S)#.*)|(?<![\\w.-])(?<key>[\\w.-]++)(?=:(\\s|$))");

    private final Site site;
    private final Draft draft;
    private final StyledText text;
    private boolean updating;

    SourcePage(Composite parent, Site site, Draft draft) {
        this.site = site;
        this.draft = draft;
        text = new StyledText(parent, SWT.V_SCROLL | SWT.H_SCROLL);
        text.setFont(JFaceResources.getTextFont());
        text.setMargins(8, 10, 8, 10);
        text.setLineSpacing(2);
        text.setAlwaysShowScrollBars(false);
        text.setKeyBinding(SWT.MOD1 | 'A', ST.SELECT_ALL);
        text.addLineStyleListener(this::style);
        text.addLineBackgroundListener(event -> {
            if (text.getLineAtOffset(event.lineOffset) + 1 == draft.check().line()) {
                event.lineBackground = site.palette().tint(site.palette().bad(), 0.16);
            }
        });
        // YAML has no tabs, so the key moves the focus on, as it does everywhere else.
        text.addTraverseListener(event ->
                event.doit |= event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
        text.addVerifyListener(this::indent);
        text.addModifyListener(_ -> {
            if (!updating) {
                text.redraw();
                draft.setText(text.getText(), "line " + text.getLineAtOffset(text.getCaretOffset()));
            }
        });
    }

    Control control() {
        return text;
    }

    void update() {
        String old = text.getText();
        if (!old.equals(draft.text())) {
            int top = text.getTopPixel();
            int difference = Arrays.mismatch(old.toCharArray(), draft.text().toCharArray());
            updating = true;
            text.setText(draft.text());
            updating = false;
            text.setTopPixel(top);
            int line = text.getLineAtOffset(difference);
            text.setCaretOffset(Math.min(
                    difference, text.getOffsetAtLine(line) + text.getLine(line).length()));
        }
    }

    void markFault() {
        text.redraw();
    }

    private void indent(VerifyEvent event) {
        if (!updating && event.text.equals(text.getLineDelimiter())) {
            int line = text.getLineAtOffset(event.start);
            event.text += " ".repeat((int) text.getLine(line)
                    .chars()
                    .limit(event.start - text.getOffsetAtLine(line))
                    .takeWhile(letter -> letter == ' ')
                    .count());
        }
    }

    private void style(LineStyleEvent event) {
        Palette palette = site.palette();
        List<StyleRange> styles = new ArrayList<>();
        Matcher token = TOKEN.matcher(event.lineText);
        while (token.find()) {
            if (token.group("comment") != null || token.group("key") != null) {
                styles.add(new StyleRange(
                        event.lineOffset + token.start(),
                        token.group().length(),
                        token.group("key") != null ? palette.accent() : palette.good(),
                        null));
            }
        }
        event.styles = styles.toArray(StyleRange[]::new);
        StyleRange gutter = new StyleRange(0, 0, palette.muted(), null);
        gutter.metrics = new GlyphMetrics(0, 0, 44);
        event.bullet = new Bullet(ST.BULLET_TEXT, gutter);
        event.bullet.text = (text.getLineAtOffset(event.lineOffset) + 1) + " ";
    }
}

package org.clew.ui.editor.internal.model;

import java.util.ArrayDeque;
import java.util.Deque;

/** A text with its history. */
public final class UndoableText {
    private static final int STEPS_KEPT = 500;

    private final Deque<String> past = new ArrayDeque<>();
    private final Deque<String> future = new ArrayDeque<>();
    private String text;
    private String lastGesture = "";

    public UndoableText(String text) {
        this.text = text;
    }

    public String text() {
        return text;
    }

    /** Successive changes of one gesture, such as typing in a field, are undone together. An empty one stands alone. */
    public void change(String changed, String gesture) {
        if (changed.equals(text)) {
            return;
        }
        if (gesture.isEmpty() || !gesture.equals(lastGesture)) {
            past.push(text);
        }
        if (past.size() > STEPS_KEPT) {
            past.removeLast();
        }
        future.clear();
        text = changed;
        lastGesture = gesture;
    }

    /** The gesture of the latest change; empty after an undo or redo. */
    public String gesture() {
        return lastGesture;
    }

    public void endGesture() {
        lastGesture = "";
    }

    public void undo() {
        step(past, future);
    }

    public void redo() {
        step(future, past);
    }

    private void step(Deque<String> from, Deque<String> to) {
        if (!from.isEmpty()) {
            to.push(text);
            text = from.pop();
        }
        lastGesture = "";
    }
}

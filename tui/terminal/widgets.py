"""Reads and repairs private state of Textual's widgets."""

from textual.widget import Widget


def is_being_removed(widget: Widget) -> bool:
    """Tells whether Textual has begun to remove the widget, which may still be on screen."""
    return widget._pruning


def forget_size(widget: Widget) -> None:
    """Makes the next layout measure the widget again, with the containers that fit around it.

    Textual keeps a stale size if a widget's content changes after a layout has measured it, but
    before the widget has handled its own earlier request for a layout. With eager tasks, which
    Textual uses from Python 3.12 on, that happens to content that is set as a screen opens.
    """
    for node in widget.ancestors_with_self:
        if not isinstance(node, Widget):
            return
        node._box_model_cache.clear()
        node._clear_arrangement_cache()
        if node is not widget and not node.styles.auto_dimensions:
            return

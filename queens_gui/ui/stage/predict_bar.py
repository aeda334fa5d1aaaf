"""The bar under the stage while Predict is on."""

from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from queens_gui.i18n import tr
from queens_gui.ui.common.context import Context
from queens_gui.ui.common.widgets import Button, CommandButton, column, label, row
from queens_gui.ui.stage.predict import AnyPredict

_MOST_CHOICES = 5
_BESIDE_SCORE = 24
"""Choices of more letters than this, all told, go above the score."""
_IN_ONE_ROW = 64
"""And those of more than this go two to a row."""


class PredictBar(QFrame):
    """The score, the answers that have no place on the board, Reveal, and the view's `tools`."""

    def __init__(self, context: Context, predict: AnyPredict, *tools: QWidget) -> None:
        super().__init__()
        self._context, self._predict = context, predict
        self._texts: list[str] = []
        self.setProperty("look", "band")
        self.score, self._state = label(look="heading"), label(look="quiet")
        self.choices = [Button(context, "", partial(self._choose, n)) for n in range(_MOST_CHOICES)]
        self._reveal = CommandButton(context, "reveal", tr("Reveal"))
        self._go_on = Button(context, tr("Go on"), predict.go_on, "strong")
        stop = Button(context, tr("Stop predicting"), lambda: predict.switch(False), "flat")
        for button in (*tools, self._reveal, self._go_on, *self.choices):
            button.setProperty("slim", True)
        self._above, self._beside = QGridLayout(), row(*self.choices)
        self._above.setSpacing(4)
        parts = self.score, self._state, None, self._beside, self._reveal, self._go_on, *tools, stop
        self.setLayout(column(self._above, row(*parts), margins=(14, 4), gap=4))
        for widget in (self, *self.choices):
            widget.hide()
        predict.player.changed.connect(self._follow)
        context.mode_changed.connect(self._follow)

    def replaces(self, controls: QWidget) -> bool:
        """Take the controls' place on a projector, so that the panes stand still. True if so."""
        instead = self._context.look.presenting and not self.isHidden()
        self.setMinimumHeight(controls.sizeHint().height() if instead else 0)
        return instead

    def _choose(self, number: int) -> None:
        if question := self._predict.question:
            self._predict.answer(list(question.choices.values())[number])

    def _follow(self) -> None:
        predict, question = self._predict, self._predict.question
        self.setVisible(question is not None or (predict.on and not self._context.look.presenting))
        if self.isHidden():
            return
        score = tr(
            "Predict: {right} right of {answered}", right=predict.right, answered=predict.answered
        )
        self.score.setText(score if predict.answered else tr("Predict"))
        self._state.setText("" if question else tr("Play or step. It will stop to ask you."))
        self._offer(list(question.choices) if question and predict.open else [])
        self._reveal.setVisible(predict.open)
        self._go_on.setVisible(question is not None and not predict.open)

    def _offer(self, texts: list[str]) -> None:
        if texts == self._texts:
            return
        self._texts, letters = texts, sum(map(len, texts))
        for number, button in enumerate(self.choices):
            if button.hasFocus() and (view := self.parentWidget()):
                view.setFocus()  # or hiding it would focus some other button
            self._above.removeWidget(button)
            self._beside.removeWidget(button)
            if letters <= _BESIDE_SCORE:
                self._beside.addWidget(button)
            else:
                across = _MOST_CHOICES if letters <= _IN_ONE_ROW else 2
                self._above.addWidget(button, *divmod(number, across))
            button.setText(texts[number].replace("&", "&&") if number < len(texts) else "")
            button.setVisible(number < len(texts))

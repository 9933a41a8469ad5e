"""The plain face on a Sitter: lines in and lines out, with no pipes and no waiting."""

from lanplay.ui.plain.dialogue import Dialogue
from lanplay.ui.plain.teller import Teller
from tests.support.viewer import Sitter


class Listener(Sitter):
    def __init__(self, scene, send=None, *, passing=False):
        super().__init__(scene, send)
        self.teller = Teller(self.viewer, lambda: self.now, passing=passing)
        self._dialogue = Dialogue(self.viewer, self.teller, lambda: self.now)
        self.opening = self.hears()

    def hears(self, scene=None):
        if scene:
            self.show(scene)
        return [*self.teller.news(), *self.teller.prompts()]

    def types(self, line, heard=None):
        """What is said in answer. `sent` then holds only what this line sent."""
        self.sent.clear()
        said = []
        for part in self._dialogue.hear(line, heard or self.teller.heard):
            if isinstance(part, str):
                said.append(part)
            else:
                self.viewer.use(part, self.now)
                self._serve()
        return said

    def sends(self, line):
        self.types(line)
        return self.sent

from concurrent.futures import Future

import pytest

from lanplay.ui import coach


@pytest.fixture(autouse=True)
def prompt_coach(monkeypatch):
    def begin(question):
        answer = Future()
        answer.set_result(question())
        return answer

    monkeypatch.setattr(coach, "begin", begin)

"""Carrying out a plan, for a screen and for a script alike."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from lanplay.errors import first_failure
from lanplay.session.plans import Plan, PractisePlan, ResumePlan, ReturnPlan, new_room
from lanplay.session.visit import Visit

if TYPE_CHECKING:
    from lanplay.session.network import Network


async def follow(plan: Plan, visit: Visit, network: Callable[[], Awaitable["Network"]]) -> None:
    """Until the visit is over. Practice never asks for the network. Raises a Failure."""
    if isinstance(plan, ResumePlan):
        plan = ReturnPlan(visit.profile.table_to_resume(plan.game, practice=plan.practice))
    try:
        async with visit.lasting():
            if isinstance(plan, PractisePlan):
                await visit.host(new_room(visit.identity.id, plan.settings))
            elif isinstance(plan, ReturnPlan) and plan.saved.state.port is None:
                visit.go_back(plan.saved)
                await visit.host(plan.saved)
            else:
                await (await network()).follow(plan, visit)
    except ExceptionGroup as group:
        raise first_failure(group) from None
    visit.check_ending()

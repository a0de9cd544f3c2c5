"""Reports every update, whether an optimizer makes it, the script by hand, or a backward pass."""

from collections.abc import Callable
from typing import NamedTuple

from tb_modtime.record.automatic.ledger.account import Account
from tb_modtime.record.automatic.ledger.waits import Waits
from tb_modtime.record.automatic.parameter_watch import ParameterWatch
from tb_modtime.record.automatic.root_calls import is_special_moment
from tb_modtime.record.automatic.rounds import UpdateRounds
from tb_modtime.record.automatic.updates import Updates, notice_backward
from tb_modtime.record.eager.internals import Internals

Guard = Callable[[Callable[..., None]], Callable[..., None]]  # makes a reaction harmless


class UpdateReactions(NamedTuple):
    on_optimizer: Callable[[], None]
    on_update: Callable[[object, bool], None]  # gets what made it, and whether that was by hand
    on_routine_update: Callable[[object], bool]  # see `Updates`
    on_captured_update: Callable[[], None]


class AllUpdates:
    """An update by hand shows only afterwards. So it is looked for before each call and wait."""

    def __init__(
        self,
        internals: Internals,
        account: Account,
        waits: Waits,
        safe: Guard,
        reactions: UpdateReactions,
    ) -> None:
        self.has_optimizer = self.has_updated = False
        self.has_optimizer_led = False  # it made the first update, so parameters are not watched
        self.rounds, self.parameters = UpdateRounds(), ParameterWatch()
        self._account, self._waits, self._reactions = account, waits, reactions
        self._optimizers = Updates(
            internals,
            safe(self._on_optimizer),
            safe(self._on_optimizer_step),
            safe(reactions.on_captured_update),
        )
        self._optimizers.on_routine_update = reactions.on_routine_update
        self._expect_safely, self._look_safely = safe(self._expect), safe(self.look)
        notice_backward(internals, self._on_backward)

    def has_unreported_update(self) -> bool:
        """By hand, or inside the backward pass, where no step can end."""
        return self.parameters.is_expected and (
            self._optimizers.was_inside_backward
            or self.parameters.has_changed(may_be_unseen=not self.has_optimizer)
        )

    def look(self) -> None:
        optimizers = self._optimizers
        if optimizers.is_inside or is_special_moment() or not self.has_unreported_update():
            return
        is_by_hand = not optimizers.was_inside_backward
        self.parameters.is_expected = optimizers.was_inside_backward = False
        self._reactions.on_update(self.parameters.model, is_by_hand)

    def _on_backward(self, accumulates: bool) -> None:
        self.rounds.model_runs += 1
        if accumulates:
            self._account.backward_ended()
        if not self.has_optimizer_led:
            self._expect_safely(accumulates)

    def _expect(self, accumulates: bool) -> None:
        if not is_special_moment():
            self.parameters.backward_ended(accumulates=accumulates)
            self._waits.before_wait = self._look_safely

    def _on_optimizer(self) -> None:
        if not self.has_optimizer:
            self.has_optimizer = True
            self._account.settle_as_no_training()
        self._reactions.on_optimizer()

    def _on_optimizer_step(self, optimizer: object) -> None:
        if not self.has_optimizer_led:
            self.has_optimizer_led = not self.has_updated
            self.parameters.is_expected, self._waits.before_wait = False, None
        self._reactions.on_update(optimizer, False)

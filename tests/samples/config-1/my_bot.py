from cardhall.ai import Bot, param


class Impatient(Bot):
    """Plays a card if it can."""

    haste: float = param(0.9, low=0.0, high=1.0, help="How often it prefers to play a card")

    def choose(self, view, rng):
        plays = [action for action in view.legal_actions() if action.kind == "play"]
        return rng.choice(plays if plays and rng.random() < self.haste else view.legal_actions())

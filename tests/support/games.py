"""Games played by chance, with five alike far more often than real dice give it."""

from tutor.rules.game import Roll, RollOff


def random_game(game, rng):
    moves = []
    while not (game.started and game.over):
        if not game.started:
            move = RollOff(tuple(rng.choices(range(1, 7), k=len(game.contenders))))
        elif game.dice and (not game.rolls_left or rng.random() < 0.4):
            move = rng.choice(list(game.position.fills))
        elif rng.random() < 0.25:
            move = Roll((), (rng.randint(1, 6),) * 5)
        else:
            held = tuple(sorted(rng.sample(range(5), rng.randrange(5)))) if game.dice else ()
            move = Roll(held, tuple(rng.choices(range(1, 7), k=5 - len(held))))
        moves.append(move)
        game = game.play(move)
    return moves

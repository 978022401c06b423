"""Games that are stored whole, with their results."""

from tutor.coach.opponents import OPPONENTS
from tutor.names import new_id
from tutor.play import results
from tutor.play.table import find_table, set_up
from tutor.rules.game import SeededDice
from tutor.rules.notation import read_move
from tutor.rules.rulesets import read_rules
from tutor.store import games


def stored_game(db, seats, moves, rules="c2406"):
    """`moves` are moves, or their notation. Returns the table."""
    game_id = new_id()
    set_up(db, game_id, read_rules(rules), seats)
    table = find_table(db, game_id)
    played = table.after([read_move(move) for move in moves.split()] if isinstance(moves, str) else moves)
    games.save_moves(db, table.stored, played.stored.moves)
    results.store(db, results.work_out(played))
    return find_table(db, game_id)


def moves_by(game, styles, seed):
    """A whole game, with each seat played as the computer player of that id would."""
    dice, moves = SeededDice(seed), []
    while not (game.started and game.over):
        style = OPPONENTS[styles[game.player]]
        moves.append(style.next_move(game, dice) if game.started else dice.roll_off(game))
        game = game.play(moves[-1])
    return moves

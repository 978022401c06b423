"""Finished games for a learner, played as a computer player would."""

from tutor.coach.opponents import OPPONENTS
from tutor.play import results
from tutor.play.table import find_table, set_up
from tutor.rules.game import SeededDice
from tutor.rules.rulesets import read_rules
from tutor.store import games
from tutor.store.games import Seat


def finish_game(db, learner_id, game_id, like="beginner", rules="c2406.upper-only", rivals=(), **options):
    """The id is also the dice's seed."""
    set_up(db, game_id, read_rules(rules), [Seat(learner_id=learner_id), *rivals], **options)
    table, dice, moves = find_table(db, game_id), SeededDice(game_id), []
    game = table.start
    while not game.over:
        player = OPPONENTS[table.seats[game.player].computer or like]
        moves.append(player.next_move(game, dice) if game.started else dice.roll_off(game))
        game = game.play(moves[-1])
    return store_moves(db, table, moves)


def store_moves(db, table, moves):
    after = table.after(moves)
    settlements = results.work_out(after)
    with db.transaction():
        games.save_moves(db, table.stored, after.stored.moves)
        results.store(db, settlements)
    return find_table(db, table.stored.id)

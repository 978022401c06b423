"""Games that are stored with chosen dice, to reach a moment at once."""

from tutor.names import new_id
from tutor.play.table import CoachMode, find_table, set_up
from tutor.rules.notation import read_move
from tutor.rules.rulesets import read_rules
from tutor.store import games
from tutor.store.games import Seat


def turns(*written):
    """Each is one roll and its box, as in "66612 sixes"."""
    return " ".join(f"roll::{dice} fill:{box}:0" for dice, box in map(str.split, written))


def staged_game(
    db, learner_id, moves="", rules="c2406", rivals=(), coach="request", own_card=False, starter=0
):
    """Returns its path. The learner has place 0. A rival is a computer's id, a guest's name or a seat."""
    seats = [Seat(learner_id=learner_id)]
    for rival in rivals:
        if isinstance(rival, str):
            rival = Seat(computer=rival) if rival.islower() else Seat(host_id=learner_id, name=rival)
        seats.append(rival)
    game_id = new_id()
    set_up(db, game_id, read_rules(rules), seats, CoachMode(coach), own_card)
    roll_off = "".join("6" if place == starter else "1" for place in range(len(seats)))
    table, start = find_table(db, game_id), [f"start:{roll_off}"] * bool(rivals)
    played = table.after([read_move(move) for move in (*start, *moves.split())])
    games.save_moves(db, table.stored, played.stored.moves)
    return f"/play/{game_id}"

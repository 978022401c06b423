"""A class in pairs, and a game that is set as work, through their pages."""

import re

import pytest

from tests.support.people import School, hidden_fields, wrong_answer
from tutor.classroom import pairs
from tutor.play import sums
from tutor.play.table import find_table
from tutor.store import answers, games, memories, pairings, presence
from tutor.store.items import Level
from tutor.store.memories import Memory

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus")


class Room(School):
    """Pupils go by name, and each one's tablet signs in when it is first used."""

    def __init__(self, app, db):
        super().__init__(app, db, names=NAMES)
        self.ids, self._tablets = {pupil.name: pupil.id for pupil in self.roll}, {}

    def __getitem__(self, name):
        if name not in self._tablets:
            self._tablets[name] = self.pupil(NAMES.index(name))
        return self._tablets[name]

    @property
    def activity(self):
        return pairs.running(self.db, self.class_id)

    @property
    def seating(self):
        names = {pupil_id: name for name, pupil_id in self.ids.items()}
        found = pairs.all_pairs(self.db, self.activity)
        return {pair.number: " ".join(sorted(names[one] for one in pair.pupil_ids)) for pair in found}

    def start(self, names="", **fields):
        ticked = [self.ids[name] for name in names.split()]
        return self.teacher.post(f"{self.path}/pairs", house="upper-only", pupil=ticked, **fields)

    def seat(self, *tables):
        self.start(" ".join(tables))
        for number, names in enumerate(tables, 1):
            pairings.seat(self.db, self.activity.id, number, [self.ids[name] for name in names.split()])

    def reseat(self, do, names="", **fields):
        fields = {"activity": self.activity.id, "pupil": [self.ids[name] for name in names.split()]} | fields
        return self.teacher.post(f"{self.path}/tables", do=do, **fields)

    def pair(self, name):
        return pairs.pair_of(self.db, self.activity, self.ids[name])

    def choose(self, name, way):
        return self[name].post("/class/table", way=way, game=self.pair(name).game_id)

    def write_turn(self, name, box="ones"):
        """On the pad. The sum is then owed."""
        stored = self.pair(name).table.stored
        turn = {"at": stored.revision, "do": "write", "dice": "11234", "answer": f"fill:{box}:0"}
        return self[name].post(f"/table/{stored.id}", turn)

    def get_under_way(self, name):
        self.choose(name, "pad")
        self.write_turn(name)

    def status(self, number):
        page = self.teacher.get(f"{self.path}/tables").text
        return re.search(rf"Table {number} (.*?)(?= Table \d| Swap the two)", page)[1]


@pytest.fixture
def room(app, db):
    return Room(app, db)


def test_one_click_pairs_those_who_used_the_tutor_today(room, db):
    for name in ("Ada", "Ben", "Cleo", "Dev"):
        room[name].get("/")
    db.change(
        "UPDATE presence SET day = '2020-01-01' WHERE learner_id IN (?, ?)", room["Cleo"].id, room["Dev"].id
    )
    room["Cleo"].get("/")
    room["Dev"].get("/class/events")  # A tablet that was left on is nobody's arrival.
    assert "3 of 7 here today" in room.teacher.get(room.path).text
    wall = room.start(by="random")
    assert room.seating == {1: "Ada Ben Cleo"}
    assert "Find your partner" in wall.text and "Cleo" in wall.text and "Dev" not in wall.text
    assert "Put your hand up" in room["Dev"].get("/class/now").text
    assert "Go to your table" in room["Ada"].get("/").text


def test_the_teachers_ticks_hold_for_the_day_and_spare_whoever_just_signed_in(room):
    shown = [room["Ada"].id, room["Ben"].id]
    room["Cleo"].get("/")
    room.start("Ada Eli", shown=shown)
    assert room.seating == {1: "Ada Cleo Eli"}
    room["Ben"].get("/")
    room.start()
    assert room.seating == {1: "Ada Cleo Eli"}


def test_too_few_pupils_or_another_classs_start_nothing(room, app, db):
    stranger = School(app, db, "Mr Li", ["Al Other"])
    page = room.teacher.post(f"{room.path}/pairs", pupil=[room.ids["Ada"], stranger.roll[0].id])
    assert page.status == 400 and "at least two pupils" in page.text and page.html.count(" checked>") == 1
    assert room.activity is None and presence.here_today(db, stranger.class_id) == set()
    room.seat("Ada Ben")
    assert "no longer in this class" in room.reseat("seat", latecomer=stranger.roll[0].id).text


def test_by_level_pairs_neighbours_and_the_wall_does_not_say_so(room, db):
    for name, passed in {"Ada": 3, "Cleo": 1, "Dev": 3, "Eli": 1}.items():
        for skill in ("score", "groups", "par")[:passed]:
            memories.save(db, Memory(room.ids[name], Level(skill, 1), placed=True))
    wall = room.start("Ada Ben Cleo Dev Eli Fay", by="level")
    assert sorted(room.seating.values()) == ["Ada Dev", "Ben Fay", "Cleo Eli"]
    assert "level" not in wall.html.partition("<main")[2]


def test_a_swap_sent_twice_swaps_once_and_stops_only_those_tables(room, db):
    room.seat("Ada Ben", "Cleo Dev", "Eli Fay")
    old, untouched = room.choose("Ada", "shared").path, room.choose("Eli", "own").path
    for _ in range(2):
        room.reseat("swap", "Ben Cleo", token="same")
    assert room.seating == {1: "Ada Cleo", 2: "Ben Dev", 3: "Eli Fay"}
    assert "You play with Cleo" in room["Ada"].get(old).text
    assert room["Fay"].get("/class/now").path == untouched
    assert "Tick two pupils" in room.reseat("swap", "Ada").text
    assert "same table" in room.reseat("swap", "Ada Cleo").text
    room.reseat("swap", "Ada Ben", activity=room.activity.id - 1)
    assert room.seating[1] == "Ada Cleo"


def test_a_latecomer_never_costs_a_pair_a_turn(room):
    room.seat("Ada Ben", "Cleo Dev")
    room.get_under_way("Ada")
    assert "Eli is at table 2" in room.reseat("seat", latecomer=room.ids["Eli"]).text
    room.reseat("seat", latecomer=room.ids["Fay"])
    assert room.seating == {1: "Ada Ben", 2: "Cleo Dev", 3: "Eli Fay"}
    room.reseat("out", "Cleo Eli")
    assert room.seating == {1: "Ada Ben", 2: "Dev Fay"}
    room.get_under_way("Dev")
    for _ in range(2):
        room.reseat("seat", latecomer=room.ids["Gus"])
    room.choose("Gus", "own")
    assert "Playing the computer" in room.status(3)
    room.reseat("seat", latecomer=room.ids["Eli"])
    assert room.seating == {1: "Ada Ben", 2: "Dev Fay", 3: "Eli Gus"}
    assert room.pair("Ada").under_way and room.pair("Dev").under_way


def test_the_first_choice_stands_and_a_game_can_change_tablets(room):
    room.seat("Ada Ben")
    path = room.choose("Ada", "shared").path
    assert "on the tablet of Ada" in room["Ben"].post("/class/table", way="pad", game="").text
    assert room.choose("Ben", "shared").path == path and room.pair("Ada").host_id == room.ids["Ben"]
    assert room.choose("Ada", "own").path == room["Ben"].get("/class/now").path == path
    room.get_under_way("Ben")
    assert "cannot play that way now" in room.choose("Ada", "own").text and room.pair("Ada").under_way


def test_a_pupil_acts_only_at_their_own_table(room):
    room.seat("Ada Ben", "Cleo Dev", "Eli Fay")
    for path in (room.choose("Ada", "shared").path, room.choose("Cleo", "pad").path):
        for name in ("Eli", "Gus"):
            assert room[name].get(path).status == room[name].post(path, at=0).status == 404
    for name in ("Eli", "Gus"):
        page = room[name].post("/class/table", way="shared", game=room.pair("Ada").game_id)
        assert "Ada" not in page.text
    assert room.pair("Ada").host_id == room.ids["Ada"] and room.pair("Eli").table is None


def _end(room):
    room.teacher.post(f"{room.path}/live", do="end")


def _sign_out(room):
    room.teacher.post(f"{room.path}/switch", do="sign-out")


def _start_a_quiz(room):
    room.teacher.post(f"{room.path}/start", kind="quiz", skill="score:1")


def _delete_partner(room):
    room.teacher.post(f"/teach/pupil/{room.ids['Ada']}/change", do="delete", sure="on")


def _move_partner(room):
    other = room.teacher.post("/teach", do="class", name="3C").path.split("/")[3]
    room.teacher.post(f"/teach/pupil/{room.ids['Ada']}/change", {"class": other}, do="save", name="Ada")


@pytest.mark.parametrize("stop", [_end, _sign_out, _start_a_quiz, _delete_partner, _move_partner])
def test_once_a_table_is_broken_up_nobody_answers_for_a_partner(room, db, stop):
    room.seat("Ada Ben")
    room.choose("Ben", "pad")
    sum_page, game_id = room.write_turn("Ben"), room.pair("Ben").game_id
    asked = hidden_fields(sum_page.html)["sum"]
    stop(room)
    room["Ben"].post(f"/table/{game_id}", sum=asked, answer="2")
    assert db.value("SELECT count(*) FROM answers") == 0
    assert games.get(db, game_id).abandoned and not any(seat.host_id for seat in games.seats_of(db, game_id))
    if room.activity:
        assert room.seating == {1: "Ben"} and "You play with Pip" in room["Ben"].text
    assert "Ben 0 of 6 – not finished" in room.teacher.get(f"{room.path}/results", activity=1).text


def test_a_class_in_pairs_can_be_deleted(room, db):
    room.seat("Ada Ben")
    room.get_under_way("Ada")
    room.teacher.post(f"{room.path}/delete", sure="on")
    assert [db.value(f"SELECT count(*) FROM {table}") for table in ("pairings", "presence", "games")] == [
        0
    ] * 3


def test_the_teacher_sees_a_table_that_has_stopped_but_the_wall_does_not(room, db):
    room.seat("Ada Ben", "Cleo Dev", "Eli Fay")
    room.get_under_way("Ben")
    room.choose("Eli", "pad")
    assert room.status(1) == "Round 1 of 6 Real dice Ada Ben"
    wall = room.teacher.get(f"{room.path}/live").text
    db.change("UPDATE pairings SET active_at = active_at - 200")
    room.write_turn("Eli")
    assert "Waiting 3 minutes for Ada" in room.status(1)
    assert room.status(2) == "Not started No move for 3 minutes. Cleo Dev"
    assert "2 tables may need help" in room.teacher.text
    assert room.teacher.get(f"{room.path}/live").text == wall
    for switch in ("pause", "resume"):
        assert "minutes" not in room.teacher.post(f"{room.path}/switch", do=switch, projector="tables").text
    assert "Nobody is stuck" in room.teacher.text


def play_out(pupil, db):
    """Every seat, from one tablet. The second seat gets each sum wrong."""
    while not (table := find_table(db, pupil.path.rsplit("/")[-1])).scored:
        if owed := sums.owed(table):
            place, question = sums.to_answer(table, owed)[0].place, owed.ask()
            answer = wrong_answer(question) if place else question.answer
            pupil.post(pupil.path, sum=owed.number, seat=place, answer=answer)
        elif table.game.dice:
            pupil.post(pupil.path, at=table.moves_made, answer=f"fill:{table.game.sheet[0].open_boxes[0]}:0")
        else:
            pupil.post(pupil.path, at=table.moves_made)
    return table


def test_a_finished_game_is_kept_with_the_live_results_and_the_table_plays_again(room, db):
    room.seat("Ada Ben")
    table = play_out(room.choose("Ada", "shared"), db)
    assert room.status(1).startswith("Finished")
    assert "How will you play the next game?" in room["Ada"].get("/class/now").text
    room.choose("Ada", "own")
    assert games.save_moves(db, room.pair("Ada").table.stored, "start:16")
    assert "Ben has not joined yet" in room["Ada"].get("/class/now").text
    _end(room)
    (ada, ben), page = table.game.totals, room.teacher.get(f"{room.path}/results").text
    assert f"Score Ada 6 of 6 18 of 18 {ada} Ben 6 of 6 0 of 18 {ben} Every quiz" in page
    assert games.bests(db, room.ids["Ben"]) == {"c2406.upper-only": ben}


def test_a_pupil_cannot_stop_the_pairs_game_or_its_sums(room):
    room.seat("Ada Ben")
    pad = room.choose("Ada", "pad").path
    assert "cannot be abandoned yet" in room["Ada"].post(pad, at=0, do="abandon").text
    assert "everyone does their own sums" in room["Ada"].post(pad, at=0, do="sums", player=1).text


def test_a_game_can_be_set_as_work(school, db):
    pupil, teacher = school.pupil(), school.teacher
    export = f"{school.path}/export?what=answers"
    headings = teacher.get(export).html
    assert "Assigned: Play a short game" in teacher.post(f"{school.path}/assign", what="game short").text
    assert "From your teacher Play a short game" in pupil.get("/").text
    first = pupil.get("/class/work/1").path
    assert pupil.get("/class/work/1").path == first
    pupil.post(f"{first}/abandon", sure="on")
    assert "Sam Okoro begun" in teacher.get(f"{school.path}/work").text
    table = play_out(pupil.get("/class/work/1"), db)
    assert table.game.rules.upper_only and "From your teacher Play" not in pupil.get("/").text
    page, points = teacher.get(f"{school.path}/work").text, f"done {table.game.totals[0]} point"
    assert "1 of 3 done" in page and points in page and points in teacher.get(f"/teach/pupil/{pupil.id}").text
    rows = teacher.get(export).html.removeprefix(headings).splitlines()
    assert len(rows) == len(answers.under(db, pupil.id, table.stored.id)) > 6
    assert all(row.startswith("Sam Okoro,") and ",game," in row for row in rows)
